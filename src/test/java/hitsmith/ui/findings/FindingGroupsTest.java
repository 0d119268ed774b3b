package hitsmith.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.ui.ModelTest;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FindingGroupsTest extends ModelTest {
    private FindingsModel model;

    @BeforeEach
    void giveEveryFrameAHugeHurtbox() throws TimeoutException {
        model = new FindingsModel(editor, cast);
        Project art = Drawings.open(Drawings.strip(folder, "idle", 1, 2, 3), Slicing.AUTO);
        open(art.with(art.fighter()
                .withEachAnimation(one -> one.withEachFrame(
                        frame -> frame.correctBoxes(BoxKind.HURT, List.of(Box.of(Drawings.BODY.grown(15))))))));
        await(model::fresh);
        assertThat(model.groups())
                .singleElement()
                .satisfies(group -> assertThat(group).hasSize(3));
    }

    @Test
    void aGroupIsFixedInOneStep() throws TimeoutException {
        onUi(() -> model.fix(model.groups().get(0)));
        await(model::fresh);
        assertThat(model.findings()).isEmpty();
        assertThat(editor.undoLabel()).isEqualTo("Fix 3 findings");
    }

    @Test
    void aGroupIsDismissedInOneStep() throws TimeoutException {
        onUi(() -> model.dismiss(model.groups().get(0)));
        await(model::fresh);
        assertThat(model.findings()).isEmpty();
        assertThat(editor.fighter().dismissed()).hasSize(3);
    }
}
