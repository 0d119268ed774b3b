package hitsmith.art.unity;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The objects under an Animator at one moment of one clip. Places are in units, with y up, from the Animator's object. */
record Pose(Rig rig, Curves curves, double time) {
    /** A place, or a size. */
    record Units(double x, double y) {}

    double value(String path, int type, String attribute, double absent) {
        Curves.Target target = new Curves.Target(path, type, attribute);
        return curves.at(target, time).orElseGet(() -> rig.value(target).orElse(absent));
    }

    Units pair(String path, int type, String attribute, double absent) {
        return new Units(value(path, type, attribute + ".x", absent), value(path, type, attribute + ".y", absent));
    }

    /** An object, and those above it as far as the Animator's. */
    static List<String> lineage(String path) {
        return Stream.iterate(
                        path,
                        step -> !step.isEmpty() && !step.endsWith(".."),
                        step -> step.substring(0, Math.max(0, step.lastIndexOf('/'))))
                .toList();
    }

    /** Where a point of an object lies. Objects are taken as upright. */
    Units place(String path, Units within) {
        Units at = within;
        for (String step : lineage(path)) {
            Units scale = pair(step, Curves.TRANSFORM, "m_LocalScale", 1);
            Units position = pair(step, Curves.TRANSFORM, "m_LocalPosition", 0);
            at = new Units(at.x * scale.x + position.x, at.y * scale.y + position.y);
        }
        for (int up = (int) Pattern.compile("\\.\\.").matcher(path).results().count() - 1; up >= 0; up--) {
            String inner = String.join("/", Collections.nCopies(up, ".."));
            Units scale = pair(inner, Curves.TRANSFORM, "m_LocalScale", 1);
            Units position = pair(inner, Curves.TRANSFORM, "m_LocalPosition", 0);
            at = new Units(
                    (at.x - position.x) / (scale.x == 0 ? 1 : scale.x),
                    (at.y - position.y) / (scale.y == 0 ? 1 : scale.y));
        }
        return at;
    }

    boolean on(String path, int type) {
        return value(path, type, "m_Enabled", 1) > 0.5
                && lineage(path).stream().allMatch(step -> value(step, Curves.OBJECT, "m_IsActive", 1) > 0.5);
    }
}
