package hitsmith.ui.scene;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.clip.ScenePart;
import hitsmith.model.BoxKind;
import hitsmith.model.Provenance;
import hitsmith.model.source.NodeRole;
import hitsmith.model.source.Slicing;
import hitsmith.ui.ModelTest;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class SceneModelTest extends ModelTest {
    @Test
    void aRoleIsTriedInTheBackgroundAndStoredWithThoseThatWereLeftOut() throws TimeoutException {
        Path scene = Path.of("src/test/resources/released/1.1.0/projects/tscn/hero.tscn");
        SceneModel model = new SceneModel(Drawings.open(scene, Slicing.AUTO), 0);
        ScenePart area = model.parts().stream()
                .filter(part -> part.is(NodeRole.Type.HIT))
                .findFirst()
                .orElseThrow();
        assertThat(model.note(area)).contains("on in punch frame 2");

        onUi(() -> model.setRole(area, NodeRole.NONE));

        await(model::ready);
        assertThat(model.result().fighter().sources().get(0).slicing().nodes())
                .containsEntry(area.path(), NodeRole.NONE);
        assertThat(model.animation().frames())
                .noneMatch(frame -> frame.boxSet(BoxKind.HIT).provenance() == Provenance.FROM_ART);
    }
}
