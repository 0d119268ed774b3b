package hitsmith.art.godot;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.json.JsonValue;

/** A scene at one moment of one animation. */
record SceneState(SceneTree tree, Tracks reset, Tracks playing, double time) {
    JsonValue get(String node, String property) {
        JsonValue resting = requireNonNullElse(reset.at(node, property, 0), tree.get(node, property));
        // A box that is switched on late is off until then, but a sprite has shown its first frame from the start.
        boolean waiting =
                (property.equals("disabled") || property.startsWith("monitor")) && playing.waits(node, property, time);
        return waiting ? resting : requireNonNullElse(playing.at(node, property, time), resting);
    }

    boolean on(String node, String property, boolean absent) {
        return Vector.on(get(node, property), absent);
    }

    /** A track may key the whole of a vector, or one of its axes. */
    Vector vector(String node, String property, double absent) {
        Vector whole = Vector.of(get(node, property), 0, absent);
        return playing.at(node, property, time) != null
                ? whole
                : new Vector(
                        get(node, property + ":x").number(whole.x()),
                        get(node, property + ":y").number(whole.y()));
    }

    /** Godot 3 saves a node's angle in radians, and keys it in degrees. */
    private double rotation(String node) {
        JsonValue degrees = get(node, "rotation_degrees");
        return degrees.present() && playing.at(node, "rotation", time) == null
                ? Math.toRadians(degrees.number())
                : get(node, "rotation").number(0);
    }

    /** A place within a node, as measured from the root. */
    Vector place(String node, Vector within) {
        Vector at = within;
        for (String step : SceneTree.lineage(node)) {
            Vector scale = vector(step, "scale", 1);
            at = at.times(scale.x(), scale.y()).turned(rotation(step)).plus(vector(step, "position", 0));
        }
        return at;
    }

    /** What a step within a node comes to at the root. */
    Vector step(String node, double x, double y) {
        return place(node, new Vector(x, y)).plus(place(node, new Vector(0, 0)).times(-1, -1));
    }

    boolean visible(String node) {
        return SceneTree.lineage(node).stream().allMatch(step -> on(step, "visible", true));
    }

    /** A sprite with a greater depth is drawn over one with less. Those of one depth are drawn in the tree's order. */
    int depth(String node) {
        return SceneTree.lineage(node).stream()
                .mapToInt(step -> 2 * get(step, "z_index").whole(0) - (on(step, "show_behind_parent", false) ? 1 : 0))
                .sum();
    }
}
