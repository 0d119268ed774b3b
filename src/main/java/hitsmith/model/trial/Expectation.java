package hitsmith.model.trial;

import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A result that a designer has pinned.
 *
 * @param against the opponent's file; empty for the fighter itself
 * @param wall pixels from the dummy's back to a wall; null for none
 * @param encounter the name of the encounter that it is about, in place of an exchange; or empty
 * @param expected the answer, in the question's own words
 */
@RecordBuilder
public record Expectation(
        Question question,
        List<Cue> cues,
        String against,
        Dummy dummy,
        int distance,
        @Nullable Integer wall,
        String encounter,
        String expected)
        implements ExpectationBuilder.With {
    private static final ValueType<Integer> PIXELS = Types.whole(0, Limits.COORDINATE);

    /** The encounter and the moves are read before the question, since they decide what may be asked. */
    public static final RecordType<Expectation> TYPE = new RecordType<>(
            new Expectation(
                    Question.CONTACT, List.of(Cue.of(new AnimationId("move"))), "", Dummy.STANDS, 0, null, "", ""),
            List.of(
                    Property.of(
                            "encounter",
                            "encounter",
                            Types.TEXT,
                            "",
                            Expectation::encounter,
                            Expectation::withEncounter),
                    Property.required(
                            "moves", "moves", CollectionTypes.list(Cue.TYPE), Expectation::cues, Expectation::withCues),
                    Property.required(
                            "question",
                            "question",
                            Types.choice(Question.class),
                            Expectation::question,
                            Expectation::withQuestion),
                    Property.of("against", "opponent", Types.PATH, "", Expectation::against, Expectation::withAgainst),
                    Property.of("dummy", "dummy", Dummy.TYPE, Dummy.STANDS, Expectation::dummy, Expectation::withDummy),
                    Property.required(
                            "distance", "the distance", PIXELS, Expectation::distance, Expectation::withDistance),
                    Property.optional("wall", "the wall", PIXELS, Expectation::wall, Expectation::withWall),
                    Property.required(
                            "expected", "expected", Types.TEXT, Expectation::expected, Expectation::withExpected)));

    /** What is asked of the exchange. */
    public enum Question {
        /** "hits", "is blocked" or "misses". */
        CONTACT,
        /** Such as "+3". */
        ADVANTAGE,
        /** "is a combo" or "is not a combo". */
        COMBO,
        /** The furthest distance that touches. */
        REACH,
        /** "safe" or "unsafe", against all of the opponent's attacks. */
        SAFETY,
        /** A cell of the grid: the dummy's opener, its answer, or the last cue is the column. */
        CLASH,
        PUNISH,
        LINK,
        /** Of an encounter: "team 1" or "nobody". */
        WINNER,
        /** Of an encounter: all the damage that its first fighter's team takes. */
        DAMAGE
    }

    public Expectation {
        cues = List.copyOf(cues);
        Limits.require(
                "the number of moves",
                cues.stream().filter(cue -> !cue.jumps()).count(),
                !encounter.isEmpty() ? 0 : question == Question.LINK ? 2 : 1,
                Limits.HIT_NUMBER);
    }

    public static Expectation of(Question question, Encounter encounter) {
        return new Expectation(question, List.of(), "", Dummy.STANDS, 0, null, encounter.name(), "");
    }

    /** The attacker's moves. */
    public List<AnimationId> moves() {
        return cues.stream().filter(cue -> !cue.jumps()).map(Cue::move).toList();
    }

    /** Whether both ask the same, whatever answer they expect. */
    public boolean asksTheSameAs(Expectation other) {
        return withExpected("").equals(other.withExpected(""));
    }

    /** Changes which of its own fighter's moves it is about. */
    public Expectation withOwnMoves(UnaryOperator<AnimationId> change) {
        return (against.isEmpty() ? withOpponentMoves(change) : this)
                .withCues(cues.stream()
                        .map(cue -> new Cue(change.apply(cue.move()), cue.walk(), cue.delay()))
                        .toList());
    }

    public List<AnimationId> opponentMoves() {
        return Stream.of(dummy.opener(), dummy.answer())
                .filter(move -> !move.isNone())
                .toList();
    }

    public Expectation withOpponentMoves(UnaryOperator<AnimationId> change) {
        return withDummy(dummy.withOpener(change.apply(dummy.opener())).withAnswer(change.apply(dummy.answer())));
    }

    /** Such as "slash is safe on block". The functions give the names of the attacker's moves and of the opponent's. */
    public String words(Function<AnimationId, String> ownNames, Function<AnimationId, String> theirNames) {
        if (!encounter.isEmpty()) {
            return "in " + encounter + ", "
                    + (question == Question.DAMAGE
                            ? "the first team takes " + expected + " damage"
                            : expected + " wins");
        }
        String opponent = against.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.\\w+$", "");
        String theirs = opponent.isEmpty() ? "" : opponent + "'s ";
        String versus = opponent.isEmpty() ? "" : " against " + opponent;
        String move = ownNames.apply(moves().get(0));
        String opener = theirs + theirNames.apply(dummy.opener());
        String all = moves().size() > 1
                ? cues.stream().map(cue -> cue.words(ownNames)).collect(Collectors.joining(", "))
                : move;
        String where = (wall == null ? " at " + distance + " px" : " at the wall");
        return switch (question) {
            case CONTACT -> all + " " + expected + where + dummyWords(opener) + versus;
            case ADVANTAGE ->
                all + " is " + expected + (dummy.blocking() == Dummy.Blocking.NEVER ? " on hit" : " on block") + where
                        + versus;
            case COMBO -> all + " " + expected + where + versus;
            case REACH ->
                move + " reaches at " + expected + " and not at "
                        + (expected.matches("\\d{1,9}") ? Integer.parseInt(expected) + 1 : "more") + " px apart"
                        + dummyWords(opener)
                        + versus;
            case WINNER, DAMAGE -> expected;
            case SAFETY -> move + " is " + expected + " on block" + versus;
            case CLASH -> move + " " + expected + " against " + opener + where;
            case PUNISH ->
                move + " is " + (expected.equals("punished") ? "punished by " : "safe from ") + theirs
                        + theirNames.apply(dummy.answer()) + where;
            case LINK ->
                ownNames.apply(moves().get(moves().size() - 1)) + " " + expected + " after " + move + where + versus;
        };
    }

    private String dummyWords(String opener) {
        String stance = dummy.posture() != Dummy.Posture.STAND
                ? ", as the dummy " + dummy.posture().name().toLowerCase(Locale.ROOT)
                        + (dummy.posture() == Dummy.Posture.CROUCH ? "es" : "s")
                : "";
        String guard = dummy.blocking() == Dummy.Blocking.HIGH
                ? ", on a high guard"
                : dummy.blocking() == Dummy.Blocking.LOW
                        ? ", on a low guard"
                        : dummy.blocking() == Dummy.Blocking.ANY ? ", on guard" : "";
        return stance + guard + (dummy.opener().isNone() ? "" : ", into " + opener);
    }
}
