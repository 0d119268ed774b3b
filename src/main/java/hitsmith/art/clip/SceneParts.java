package hitsmith.art.clip;

import hitsmith.io.json.JsonObject;
import hitsmith.model.source.NodeRole;
import hitsmith.problem.InputProblem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The parts of one file's scene, as a reader meets them. A stored role wins over the reader's guess. */
public final class SceneParts {
    private final Map<String, NodeRole> stored;
    private final Map<String, ScenePart> parts = new LinkedHashMap<>();

    public SceneParts(ReadContext reading) {
        stored = reading.slicing().nodes();
    }

    /** Returns the part with the role that it is to be read in. */
    public ScenePart add(ScenePart guess) {
        NodeRole role = stored.getOrDefault(guess.path(), guess.role());
        if (!guess.sort().roles().contains(role.type())) {
            throw new InputProblem("'" + guess.path() + "' cannot be " + role.text() + ". It can be "
                    + guess.sort().roles().stream().map(JsonObject::word).collect(Collectors.joining(", ")));
        }
        boolean own = !role.equals(guess.role());
        return parts.computeIfAbsent(
                guess.path(),
                path -> own
                        ? ScenePart.of(path, guess.sort(), role, ScenePart.STORED)
                                .heldBy(guess.holder())
                        : guess);
    }

    /** Notes that a part shows, or is on, on a frame. */
    public void on(String path, String clip, int frame) {
        parts.computeIfPresent(path, (any, part) -> part.alsoOn(Map.of(clip, List.of(frame))));
    }

    public List<ScenePart> all() {
        return List.copyOf(parts.values());
    }
}
