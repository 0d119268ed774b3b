package hitsmith.project.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Format 1 had {@code byHand} flags where format 2 has provenance, and review marks in English. Boxes get ids on reading. */
final class FromFormat1 {
    private static final Pattern RIVAL = Pattern.compile("The strike may start on frame (\\d{1,9}) instead");
    private static final Map<String, String> ART_MARKS = Map.of("New drawing", "new-drawing", "Redrawn", "redrawn");
    private static final Map<String, String> DOUBTS = Map.of(
            "This may be an attack", "may-be-attack",
            "This may not be an attack", "may-not-be-attack",
            "No limb or weapon stands out here", "no-limb",
            "This may be another strike, or only the recovery", "strike-or-recovery",
            "This may be the strike, or only its follow-through", "strike-or-follow-through",
            "The move ends while active, with no recovery", "no-recovery");

    private FromFormat1() {}

    /** Whatever is not as format 1 had it is left for the reader to refuse. */
    static void migrate(ObjectNode root) {
        replaceFlag(root, "artFacingByHand", "artFacingProvenance");
        replaceFlag(root.path("pushbox"), "byHand", "provenance");
        for (JsonNode animation : root.path("animations")) {
            replaceFlag(animation.path("origin"), "byHand", "provenance");
            for (JsonNode frame : animation.path("frames")) {
                if (frame instanceof ObjectNode object) {
                    provenance(object);
                    review(object);
                }
            }
        }
    }

    private static boolean take(JsonNode owner, String flag) {
        return owner instanceof ObjectNode object
                && object.has(flag)
                && object.remove(flag).asBoolean();
    }

    private static void replaceFlag(JsonNode owner, String flag, String key) {
        if (take(owner, flag)) {
            ((ObjectNode) owner).put(key, "corrected");
        }
    }

    private static void provenance(ObjectNode frame) {
        ObjectNode provenance = frame.putObject("provenance");
        frame.path("byHand")
                .forEach(part -> provenance.put(part.asText().strip().toLowerCase(Locale.ROOT), "corrected"));
        frame.remove("byHand");
        for (String kind : List.of("hurtboxes", "hitboxes")) {
            boolean solid = false;
            for (JsonNode box : frame.path(kind)) {
                solid |= take(box, "byHand");
            }
            // On a frame that no person had edited, a box that was not a draft came from the art.
            if (solid && !provenance.has(kind)) {
                provenance.put(kind, "from-art");
            }
        }
        if (provenance.path("hitboxes").asText().equals("from-art") && !provenance.has("active")) {
            provenance.put("active", "from-art");
        }
    }

    private static void review(ObjectNode frame) {
        String words = frame.path("review").asText("");
        Matcher rival = RIVAL.matcher(words);
        frame.remove("review");
        if (ART_MARKS.containsKey(words)) {
            frame.putObject("review").put("art", ART_MARKS.get(words));
        } else if (DOUBTS.containsKey(words)) {
            frame.putObject("review").put("doubt", DOUBTS.get(words));
        } else if (rival.matches()) {
            frame.putObject("review").put("rivalStart", Integer.parseInt(rival.group(1)));
        } else if (!words.isEmpty()) {
            frame.putObject("review").put("note", words);
        }
    }
}
