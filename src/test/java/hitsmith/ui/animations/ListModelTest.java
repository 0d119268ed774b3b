package hitsmith.ui.animations;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Perspective;
import hitsmith.ui.ModelTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListModelTest extends ModelTest {
    private List<String> lines(ListModel model) {
        return model.lines().stream()
                .map(line -> line instanceof ListModel.Heading heading
                        ? "#" + heading.sort().title + " " + heading.move()
                        : editor.fighter().names().get(((ListModel.Entry) line).animation()))
                .map(String::strip)
                .toList();
    }

    @Test
    void stancesComeFirstAndTheKeysFollowTheList() {
        open(Fighters.with(
                Fighters.jab(),
                Animation.of("wave", 64, 64, List.of(Frame.blank(0, 1))),
                Animation.of("walk", 64, 64, List.of(Frame.blank(0, 1)))));
        ListModel model = new ListModel(editor, view);
        assertThat(lines(model)).containsExactly("#Stances", "idle", "walk", "#Attacks", "jab", "#Others", "wave");
        model.step(-1);
        assertThat(editor.work().animation().name()).isEqualTo("walk");
        view.search.set("WA");
        assertThat(lines(model)).containsExactly("#Stances", "walk", "#Others", "wave");
    }

    @Test
    void aMovesDirectionsAreListedUnderIt() {
        open(Fighters.with(
                        Fighters.jab().withName("cut_up"),
                        Fighters.jab().withName("poke_up"),
                        Fighters.jab().withName("cut_down"))
                .withPerspective(Perspective.ABOVE));
        assertThat(lines(new ListModel(editor, view)))
                .endsWith("#Attacks", "#Attacks cut", "cut_up", "cut_down", "poke_up");
    }
}
