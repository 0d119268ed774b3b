package hitsmith.project.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.model.Animation;
import hitsmith.model.Dismissal;
import hitsmith.model.FightDigest;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Format 2 knew an animation by its name and a frame by its place. An animation's id is that name, and a frame's comes from its drawing, so
 * everyone who opens the same file gets the same ids, and every name that pointed at an animation is already its id.
 */
final class FromFormat2 {
    private static final Pattern HASH = Pattern.compile("^[0-9a-f]{1,16}");

    private FromFormat2() {}

    /** Whatever is not as format 2 had it is left for the reader to refuse. */
    static void migrate(ObjectNode root) {
        moveProvenance(root, root, "artFacingProvenance", "artFacing");
        moveProvenance(root, root.path("pushbox"), "provenance", "pushbox");
        root.path("art").forEach(FromFormat2::source);
        for (Map.Entry<String, JsonNode> named : root.path("animations").properties()) {
            if (named.getValue() instanceof ObjectNode animation) {
                animation.put("id", named.getKey());
                moveProvenance(animation, animation.path("origin"), "provenance", "origin");
                frameIds(animation, clipOf(root, animation.path("clip")));
            }
        }
        if (root.path("dismissed") instanceof ArrayNode dismissed) {
            for (int i = 0; i < dismissed.size(); i++) {
                String[] parts = (dismissed.get(i).asText() + "::").split(":", 3);
                dismissed.set(
                        i,
                        root.objectNode()
                                .put("kind", parts[0])
                                .put("subject", parts[1])
                                .put("animation", parts[2].replaceFirst(":?:$", "")));
            }
        }
    }

    private static void moveProvenance(ObjectNode owner, JsonNode from, String key, String property) {
        if (from instanceof ObjectNode object && object.has(key)) {
            JsonNode provenance = object.remove(key);
            owner.withObjectProperty("provenance").set(property, provenance);
        }
    }

    /** The first readers took no notice of frames that were picked from islands. */
    private static void source(JsonNode json) {
        if (json instanceof ObjectNode source) {
            JsonNode edition = source.remove("edition");
            source.set("readerVersion", edition == null ? source.numberNode(1) : edition);
            if (source.path("readerVersion").asInt() == 1
                    && source.path("layout").asText().equals("islands")) {
                source.remove("picks");
            }
        }
    }

    private static JsonNode clipOf(JsonNode root, JsonNode link) {
        return root.path("art")
                .path(link.path("art").asInt(-1))
                .path("clips")
                .valueStream()
                .filter(clip -> clip.path("name").equals(link.path("name")))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private static void frameIds(ObjectNode animation, JsonNode clip) {
        List<String> known =
                clip.path("drawings").valueStream().map(JsonNode::asText).toList();
        Set<Integer> absent =
                clip.path("absent").valueStream().map(JsonNode::asInt).collect(Collectors.toSet());
        List<String> present = IntStream.range(0, known.size())
                .filter(i -> !absent.contains(i))
                .mapToObj(known::get)
                .toList();
        Map<String, Integer> uses = new HashMap<>();
        frameIds(animation.path("frames"), present, uses);
        frameIds(animation.path("setAside"), known, uses);
    }

    private static void frameIds(JsonNode frames, List<String> drawings, Map<String, Integer> uses) {
        for (int place = 0; place < frames.size(); place++) {
            if (frames.path(place) instanceof ObjectNode frame) {
                int drawing = frame.path("drawing").asInt(-1);
                Matcher hash = HASH.matcher(drawing >= 0 && drawing < drawings.size() ? drawings.get(drawing) : "");
                String id =
                        hash.find() ? Frame.idOf(Long.parseUnsignedLong(hash.group(), 16)) : String.valueOf(place + 1);
                int use = uses.merge(id, 1, Integer::sum);
                frame.put("id", use == 1 ? id : id + "_" + use);
            }
        }
    }

    /** The steps that need the whole fighter: its id, the stances that its names gave, and what its dismissals were about. */
    static Fighter completed(Fighter read) {
        Fighter fighter = read.identified().withStancesKept();
        return fighter.withDismissed(fighter.dismissed().stream()
                .map(old -> old.withSubject(subject(fighter, old)))
                .collect(Collectors.toSet()));
    }

    private static String subject(Fighter fighter, Dismissal old) {
        int index = fighter.indexOf(old.animation());
        if (index < 0 || old.kind().equals("dead-cancel")) {
            return old.subject();
        }
        Animation own = fighter.animations().get(index);
        if (old.kind().equals("infinite")) {
            // Format 1 dismissed a move's infinite for ever. Now that holds for the move as it is.
            return old.subject().equals("all") ? FightDigest.of(fighter, own) : digests(fighter, own, old.subject());
        }
        int place = old.subject().matches("\\d{1,5}") ? Integer.parseInt(old.subject()) : 0;
        return place >= 1 && place <= own.frames().size()
                ? own.frames().get(place - 1).id()
                : old.subject();
    }

    /** Moves with one tuning had one digest, so the dismissal's own move is tried first, and none is used twice. One that had lapsed stays so. */
    private static String digests(Fighter fighter, Animation own, String old) {
        List<Animation> left = new ArrayList<>(fighter.animations());
        left.sort(Comparator.comparing(one -> !one.id().equals(own.id())));
        List<Animation> loop = new ArrayList<>();
        for (String digest : old.split("\\+", -1)) {
            Optional<Animation> move = left.stream()
                    .filter(one -> tuningDigest(one).equals(digest))
                    .findFirst();
            if (move.isEmpty()) {
                return old;
            }
            left.remove(move.get());
            loop.add(move.get());
        }
        return FightDigest.ofLoop(fighter, loop);
    }

    /** How format 2 summed up a move. */
    private static String tuningDigest(Animation animation) {
        StringBuilder text = new StringBuilder();
        for (Frame frame : animation.frames()) {
            text.append(List.of(
                    frame.ticks(),
                    frame.hitNumbers(),
                    frame.move().x(),
                    frame.move().y(),
                    frame.lanes().cancels().stream()
                            .map(cancel -> cancel.on().name())
                            .toList()));
        }
        for (Hit hit : animation.dealtHits()) {
            Launch launch = hit.launch();
            text.append(List.of(
                    hit.damage(),
                    hit.hitstun(),
                    hit.hitstop(),
                    hit.pushback(),
                    hit.guard().name(),
                    hit.rehit(),
                    hit.knockdown(),
                    launch == null ? "" : Math.round(launch.x() * 1000) + "/" + Math.round(launch.y() * 1000)));
        }
        return Integer.toHexString(text.toString().hashCode());
    }
}
