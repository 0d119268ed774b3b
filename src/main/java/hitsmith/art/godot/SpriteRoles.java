package hitsmith.art.godot;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.ScenePart;
import hitsmith.model.source.NodeRole;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Guesses which of a scene's sprites make the fighter. */
record SpriteRoles(SceneTree tree, Map<String, Tracks> timelines, SpriteNodes nodes) {
    private static final Pattern SHOWING = Pattern.compile(SpriteNodes.PICTURE.pattern() + "|visible");

    /** How many animations show a sprite. */
    long uses(String node) {
        return timelines.values().stream()
                .filter(timeline -> timeline.keys(node, SpriteNodes.PICTURE))
                .count();
    }

    /** A sprite that plays more animations comes first, and of two that play as many, the one that is drawn in more of them. */
    Comparator<String> importance() {
        return Comparator.<String, Boolean>comparing(node -> !PartNames.decoration(SceneTree.name(node)))
                .thenComparingLong(
                        node -> Math.max(uses(node), nodes.sequences(node).size()))
                .thenComparingLong(node -> timelines.values().stream()
                        .filter(timeline -> timeline.changes(node, SpriteNodes.PICTURE)
                                        .distinct()
                                        .count()
                                > 1)
                        .count());
    }

    boolean animated(String node) {
        return uses(node) > 0 || !nodes.sequences(node).isEmpty();
    }

    ScenePart guess(String node, String body) {
        if (node.equals(body)) {
            return part(node, true, "it plays the most animations");
        }
        if (PartNames.decoration(SceneTree.name(node))) {
            return part(node, false, "named like a shadow or a prompt");
        }
        List<Tracks> keying = timelines.values().stream()
                .filter(timeline -> timeline.keys(node, SHOWING))
                .toList();
        if (!keying.isEmpty()) {
            boolean inStep = keying.stream()
                    .allMatch(timeline -> !timeline.keys(body, SpriteNodes.PICTURE)
                            || !drawsBody(timeline, body)
                            || timeline.changes(node, SpriteNodes.PICTURE)
                                    .filter(time -> time > 0 && time < timeline.seconds)
                                    .allMatch(timeline.changes(body, SpriteNodes.PICTURE)
                                            .toList()::contains));
            return part(node, inStep, inStep ? "the animations key it" : "an effect that runs at its own pace");
        }
        Map<String, GodotTextures.Sequence> own = nodes.sequences(node);
        if (own.isEmpty()) {
            return part(node, false, "it is not animated");
        }
        Map<String, GodotTextures.Sequence> bodys = nodes.sequences(body);
        boolean layer = !own.containsKey("default")
                && own.entrySet().stream()
                        .allMatch(one -> bodys.containsKey(one.getKey())
                                && requireNonNull(bodys.get(one.getKey()))
                                                .cels()
                                                .size()
                                        == one.getValue().cels().size());
        return part(node, layer, layer ? "it has the same animations as the body" : "it has animations of its own");
    }

    /** A body that is keyed to one picture, or hidden, leaves that animation to another sprite. */
    private static boolean drawsBody(Tracks timeline, String body) {
        return timeline.changes(body, SpriteNodes.PICTURE).distinct().count() > 1
                && !timeline.switches(body, "visible").equals(List.of(false));
    }

    private static ScenePart part(String node, boolean shown, String reason) {
        return ScenePart.of(
                SceneTree.shown(node), ScenePart.Sort.SPRITE, shown ? NodeRole.SPRITE : NodeRole.NONE, reason);
    }
}
