package hitsmith.art.clip;

import hitsmith.model.BoxKind;
import hitsmith.model.source.NodeRole;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node or a track of an engine's scene, and what it was read as.
 *
 * @param reason why it has that role, in a few words
 * @param holder for a shape, the path of the area that could hold other boxes in its place
 * @param frames by clip, the indexes of the frames on which it shows or is on
 */
public record ScenePart(
        String path,
        Sort sort,
        NodeRole role,
        String reason,
        @Nullable String holder,
        Map<String, List<Integer>> frames) {
    /** The reason for a role that a person gave, or that the project holds. */
    public static final String STORED = "as chosen";

    /** What a part is in its engine, which limits the roles that it can have. */
    public enum Sort {
        SPRITE,
        AREA,
        TRACK;

        public List<NodeRole.Type> roles() {
            return switch (this) {
                case SPRITE -> List.of(NodeRole.Type.SPRITE, NodeRole.Type.NONE);
                case AREA ->
                    List.of(
                            NodeRole.Type.HIT,
                            NodeRole.Type.HURT,
                            NodeRole.Type.PUSH,
                            NodeRole.Type.KIND,
                            NodeRole.Type.NONE);
                case TRACK ->
                    List.of(
                            NodeRole.Type.EVENT,
                            NodeRole.Type.CANCEL,
                            NodeRole.Type.INVULNERABLE,
                            NodeRole.Type.ARMOUR,
                            NodeRole.Type.NONE);
            };
        }
    }

    public static ScenePart of(String path, Sort sort, NodeRole role, String reason) {
        return new ScenePart(path, sort, role, reason, null, Map.of());
    }

    public ScenePart heldBy(@Nullable String area) {
        return new ScenePart(path, sort, role, reason, area, frames);
    }

    public boolean is(NodeRole.Type type) {
        return role.type() == type;
    }

    /** Null unless it is an area that gives a frame boxes. */
    public @Nullable BoxKind kind() {
        return switch (role.type()) {
            case HIT -> BoxKind.HIT;
            case HURT -> BoxKind.HURT;
            case KIND -> BoxKind.named(role.name());
            default -> null;
        };
    }

    ScenePart alsoOn(Map<String, List<Integer>> more) {
        Map<String, List<Integer>> all = new LinkedHashMap<>(frames);
        more.forEach((clip, added) -> all.merge(
                clip,
                added,
                (old, next) -> Stream.concat(old.stream(), next.stream())
                        .distinct()
                        .sorted()
                        .toList()));
        return new ScenePart(path, sort, role, reason, holder, all);
    }

    public boolean alwaysOn(List<Clip> clips) {
        return clips.stream()
                .allMatch(clip -> clip.spare()
                        || frames.getOrDefault(clip.name(), List.of()).size()
                                == clip.cels().size());
    }

    /** Such as "punch frames 2-3; kick frame 1", with frames counted from 1. */
    public String framesInWords(List<Clip> clips) {
        List<String> each = new ArrayList<>();
        List<Clip> shown = clips.stream().filter(clip -> !clip.spare()).toList();

        for (Clip clip : shown) {
            List<Integer> on = frames.getOrDefault(clip.name(), List.of());

            if (!on.isEmpty()) {
                each.add(
                        on.size() == clip.cels().size()
                                ? clip.name()
                                : clip.name() + (on.size() == 1 ? " frame " : " frames ") + runs(on));
            }
        }
        return alwaysOn(clips) ? "always" : String.join("; ", each);
    }

    private static String runs(List<Integer> indexes) {
        return indexes.stream()
                .filter(first -> !indexes.contains(first - 1))
                .map(first -> {
                    int last = IntStream.iterate(first, next -> next + 1)
                            .filter(next -> !indexes.contains(next + 1))
                            .findFirst()
                            .orElseThrow();
                    return (first + 1) + (last == first ? "" : "-" + (last + 1));
                })
                .collect(Collectors.joining(", "));
    }
}
