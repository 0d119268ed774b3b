package hitsmith.model;

import hitsmith.io.FileContents;
import hitsmith.io.json.JsonObject;
import hitsmith.model.geometry.Transform;
import hitsmith.property.Encoding;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Sums up what a move does in a fight, so that a change to it can be noticed later. Names, provenance and the size of the canvas do not count. */
public final class FightDigest {
    private static final int LENGTH = 8;

    private FightDigest() {}

    /** Projects store it. A property at its usual value is left out, so adding one changes no digest. */
    public static String of(Fighter fighter, Animation animation) {
        Animation played = animation
                .asPlayed(fighter)
                .withHeading(fighter.headingOf(animation))
                .transformed(Transform.shift(
                        -animation.origin().x(), -animation.origin().y()));
        JsonObject json = FighterProperties.PUSHBOX.put(JsonObject.line(), fighter, Encoding.FIGHT);
        FighterProperties.TYPE.write(
                json, fighter.withStances(Map.of()).withFacingProvenance(Provenance.DRAFTED), Encoding.FIGHT);
        Tuning.TYPE
                .write(Animation.TYPE.write(json, played, Encoding.FIGHT), played.tuning(), Encoding.FIGHT)
                .put(
                        "frames",
                        played.frames().stream()
                                .map(frame -> Frame.TYPE.write(frame, Encoding.FIGHT))
                                .toList());
        return FileContents.digest(json.bytes()).substring(0, LENGTH);
    }

    /** The digests of a combo's moves, in an order that rearranging the list of animations does not change. */
    public static String ofLoop(Fighter fighter, List<Animation> moves) {
        return moves.stream().map(move -> of(fighter, move)).sorted().collect(Collectors.joining("+"));
    }
}
