package hitsmith.art.clip;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the clips that are another's boxes, painted by hand, as {@code spr_punchHB} is for {@code spr_punch}. */
public final class TwinClips {
    private static final Pattern TWIN =
            Pattern.compile("(.+?)[-_ ]?((?<![A-Z])HB|(?<=[-_ ])hb|(?i:hit[-_ ]?box(?:es)?|hurt[-_ ]?box(?:es)?))");

    private TwinClips() {}

    public static List<Clip> paired(List<Clip> given) {
        List<Clip> clips = new ArrayList<>(given);
        List<String> names = given.stream().map(Clip::name).toList();
        for (int index = 0; index < clips.size(); index++) {
            Clip twin = clips.get(index);
            Matcher name = TWIN.matcher(twin.name());
            int owner = name.matches() ? names.indexOf(name.group(1)) : -1;
            if (owner >= 0
                    && !twin.spare()
                    && clips.get(owner).cels().size() == twin.cels().size()) {
                clips.set(
                        owner,
                        boxed(
                                clips.get(owner),
                                twin,
                                requireNonNullElse(ArtMark.kindNamed(name.group(2)), BoxKind.HIT)));
                clips.set(index, twin.withSpare(true));
            }
        }
        return clips;
    }

    /** The game lays the two over each other by their origins. */
    private static Clip boxed(Clip clip, Clip twin, BoxKind kind) {
        Point own = clip.origin();
        Point other = twin.origin();
        Point at = own != null && other != null ? own.plus(-other.x(), -other.y()) : Point.ZERO;
        return clip.withCels(IntStream.range(0, clip.cels().size())
                .mapToObj(i -> {
                    Map<BoxKind, List<Shape>> boxes =
                            new HashMap<>(clip.cels().get(i).boxes());
                    boxes.put(
                            kind,
                            ArtMark.painted(kind, twin.cels().get(i).sprite().whole(), at.x(), at.y()).stream()
                                    .<Shape>map(ArtMark::rect)
                                    .toList());
                    return clip.cels().get(i).withBoxes(boxes);
                })
                .toList());
    }
}
