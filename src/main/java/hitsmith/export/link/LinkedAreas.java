package hitsmith.export.link;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.ScenePart;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The game's own areas, and which of them each box goes to. A kind of box that fights and has no area gets one with no path. */
final class LinkedAreas {
    /**
     * An area of the game's, for one kind of box.
     *
     * @param parts the paths of its shapes
     * @param gated whether the game decides when it is off, as it does for a hurtbox or a contact hit
     */
    record Area(String path, BoxKind kind, List<String> parts, boolean gated) {}

    final List<Area> all = new ArrayList<>();

    LinkedAreas(Project project, List<LinkedClip> clips) {
        Set<Integer> sources = clips.stream()
                .filter(clip -> clip.played() != null)
                .map(clip -> requireNonNull(clip.animation().clip()).source())
                .collect(Collectors.toCollection(TreeSet::new));
        for (Art art : sources.stream().map(project.art()::get).toList()) {
            art.parts().stream()
                    .filter(part -> part.kind() != null && part.holder() != null)
                    .collect(Collectors.groupingBy(
                            part -> Map.entry(requireNonNull(part.holder()), requireNonNull(part.kind())),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((key, parts) -> all.add(new Area(
                            key.getKey(),
                            key.getValue(),
                            parts.stream().map(ScenePart::path).toList(),
                            !key.getValue().dealsHits()
                                    || parts.stream().allMatch(part -> part.alwaysOn(art.clips())))));
        }
        for (BoxKind kind : BoxKind.FIGHTING) {
            if (first(kind) < 0
                    && clips.stream()
                            .flatMap(clip -> clip.animation().frames().stream())
                            .anyMatch(frame -> !frame.live(kind).isEmpty())) {
                all.add(new Area("", kind, List.of(), !kind.dealsHits()));
            }
        }
    }

    /** The index of a kind's first area, or -1. */
    int first(BoxKind kind) {
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).kind().key().equals(kind.key()))
                .findFirst()
                .orElse(-1);
    }

    /** The area whose own shape lay nearest to a box, on the nearest drawing that had one. Areas may differ in their damage or their layers. */
    int of(LinkedClip clip, int drawing, BoxKind kind, Rect box) {
        return IntStream.range(0, clip.drawings().size())
                .boxed()
                .sorted(Comparator.comparingInt(other -> Math.abs(other - drawing)))
                .flatMap(other -> clip.moment(other).shapes().entrySet().stream()
                        .sorted(Comparator.comparingLong(
                                shape -> distance(shape.getValue().bounds(), box)))
                        .flatMap(shape -> IntStream.range(0, all.size())
                                .filter(i -> all.get(i).kind().key().equals(kind.key())
                                        && all.get(i).parts().contains(shape.getKey()))
                                .boxed()))
                .findFirst()
                .orElse(first(kind));
    }

    private static long distance(Rect one, Rect other) {
        return (long) Math.abs(one.x() - other.x())
                + Math.abs(one.y() - other.y())
                + Math.abs(one.right() - other.right())
                + Math.abs(one.bottom() - other.bottom());
    }
}
