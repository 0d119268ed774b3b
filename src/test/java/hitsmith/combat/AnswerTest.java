package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.combat.combo.ComboSearch;
import hitsmith.combat.lab.Answer;
import hitsmith.combat.lab.Matchup;
import hitsmith.combat.lab.Outcome;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Expectation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerTest {
    private static final MoveSet JABBER = new MoveSet(Fighters.with(Fighters.jab()));

    private static Expectation pin(Expectation.Question question) {
        return Answer.pin(question, Scenario.of(JABBER, 1, JABBER, Dummy.STANDS, 30), "")
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "CONTACT, jab hits at 30 px",
        "ADVANTAGE, jab is -1 on hit at 30 px",
        "SAFETY, jab is safe on block",
        "REACH, jab reaches at 53 and not at 54 px apart"
    })
    void aPinSaysWhatHappens(Expectation.Question question, String words) {
        assertThat(pin(question).words(AnimationId::key, AnimationId::key)).isEqualTo(words);
    }

    @Test
    void aLongerHitboxBreaksTheReach() {
        MoveSet longer = new MoveSet(JABBER.fighter()
                .withAnimation(
                        1,
                        jab -> jab.withFrame(
                                1,
                                frame -> frame.correctBoxes(
                                        BoxKind.HIT,
                                        List.of(Box.of(Fighters.HIT.moved(3, 0)).withHit(1))))));
        assertThat(Answer.to(pin(Expectation.Question.REACH), longer, longer).actual())
                .isEqualTo("56");
    }

    @Test
    void aRenamedMoveKeepsItsPinsAndADeletedOneBreaksThem() {
        Fighter pinned = JABBER.fighter().expecting(pin(Expectation.Question.SAFETY));
        Fighter renamed = pinned.withNames(Map.of(1, "poke"));
        assertThat(renamed.expectations().get(0).words(renamed::nameOf, renamed::nameOf))
                .isEqualTo("poke is safe on block");
        MoveSet without = new MoveSet(pinned.withoutAnimations(List.of(1)));
        assertThat(Answer.to(pinned.expectations().get(0), without, without).words())
                .isEqualTo("the move 'jab' is gone");
    }

    /** Whatever cell of a grid or route of the finder is pinned, the pin says what that showed. */
    @Test
    void pinsAgreeWithTheGridsAndTheComboFinder() {
        MoveSet knight = new MoveSet(Drawings.sample("knight").fighter());
        for (Matchup question : Matchup.values()) {
            for (List<Outcome> row : question.grid(knight, knight, 45)) {
                for (Outcome cell : row) {
                    Expectation pinned = Answer.pin(Expectation.Question.valueOf(question.name()), cell.scenario(), "")
                            .orElseThrow();
                    assertThat(pinned.expected())
                            .as(pinned.toString())
                            .isEqualTo(
                                    switch (question) {
                                        case CLASH -> cell.verdict().word();
                                        case PUNISH -> cell.verdict() == Outcome.Verdict.PUNISHED ? "punished" : "safe";
                                        case LINK -> cell.verdict().combos() ? "combos" : "drops";
                                    });
                }
            }
        }
        ComboSearch search = new ComboSearch(knight, knight, true, () -> {});
        knight.attacks().stream()
                .flatMap(move -> search.from(move).routes().stream())
                .forEach(route -> assertThat(Answer.pin(Expectation.Question.COMBO, route.scenario(), "")
                                .orElseThrow()
                                .words(AnimationId::key, AnimationId::key))
                        .contains(" is a combo"));
    }

    @Test
    void aMissHasNoAdvantageToPin() {
        assertThat(Answer.pin(Expectation.Question.ADVANTAGE, Scenario.of(JABBER, 1, JABBER, Dummy.STANDS, 900), ""))
                .isEmpty();
    }
}
