package hitsmith.art.clip;

import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A file's frames in their stored order, with what is marked on each, before they are grouped into clips. */
public record StoredFrames(List<Cel> cels, List<List<ArtMark>> marks) {
    /** One clip for each tag, and one more, of this name, for the frames outside every tag. */
    public List<Clip> clips(List<Tag> tags, String restName) {
        List<Clip> clips = new ArrayList<>();
        BitSet tagged = new BitSet();
        long total = 0;
        for (Tag tag : tags) {
            List<Integer> order = tag.order(cels.size(), tags);
            total += order.size();
            Limits.require("the number of frames in all tags", total, 0, Limits.FRAMES);
            order.forEach(tagged::set);
            if (!order.isEmpty()) {
                // Aseprite names a tag Loop when a loop section is set, which says nothing about the move.
                boolean unnamed = tags.size() == 1 && tag.name().matches("Loop|Tag");
                clips.add(clip(unnamed ? restName : tag.name(), order)
                        .withLoop(tag.repeat() > 0 ? Boolean.FALSE : tag.pingPong() ? Boolean.TRUE : null));
            }
        }
        List<Integer> rest = IntStream.range(0, cels.size())
                .filter(frame -> !tagged.get(frame))
                .boxed()
                .toList();
        if (!rest.isEmpty()) {
            clips.add(clip(tags.isEmpty() ? restName : "untagged", rest));
        }
        return clips;
    }

    /** A kind of box that is marked anywhere in the clip is the artist's on all of its frames. */
    public Clip clip(String name, List<Integer> order) {
        List<ArtMark> all =
                order.stream().flatMap(frame -> marks.get(frame).stream()).toList();
        List<BoxKind> drawn = BoxKind.FIGHTING.stream()
                .filter(kind -> all.stream().anyMatch(mark -> mark.is(kind)))
                .toList();
        List<Cel> boxed = new ArrayList<>();
        for (int frame : order) {
            Map<BoxKind, List<Shape>> boxes = new HashMap<>();
            drawn.forEach(kind -> boxes.put(
                    kind,
                    marks.get(frame).stream()
                            .filter(mark -> mark.is(kind))
                            .<Shape>map(ArtMark::rect)
                            .toList()));
            boxed.add(cels.get(frame).withBoxes(boxes));
        }
        // A hitbox's pivot is the last resort, since it lies on the weapon.
        Point origin = all.stream()
                .sorted(Comparator.comparing(mark -> mark.is(BoxKind.HIT)))
                .map(ArtMark::pivot)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        return Clip.of(name, boxed)
                .withOrigin(origin)
                .withPushbox(all.stream()
                        .filter(mark -> mark.is(BoxKind.PUSH))
                        .map(ArtMark::rect)
                        .findFirst()
                        .orElse(null));
    }
}
