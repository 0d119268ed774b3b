package hitsmith.combat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hitsmith.io.json.JsonFile;
import hitsmith.model.Facing;
import hitsmith.project.format.HitboxesJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Assertions;

/** The cases that docs/porting.md offers to other people's ports. */
public final class PortCases {
    private static final Path FOLDER = Path.of("docs/port-cases");

    public record Case(JsonNode json) {
        public FightState start() {
            List<Body> bodies = json.get("fighters")
                    .valueStream()
                    .map(one -> Body.standing(
                                    new MoveSet(HitboxesJson.read(
                                            JsonFile.read(FOLDER.resolve(
                                                    one.get("file").asText())),
                                            Assertions::fail)),
                                    one.get("x").asInt(),
                                    one.get("facing").asInt() > 0 ? Facing.RIGHT : Facing.LEFT)
                            .withTeam(one.path("team").asInt())
                            .atDepth(one.path("z").asInt()))
                    .toList();
            return FightState.start(
                    json.has("walls")
                            ? new Arena(
                                    json.get("walls").get(0).asInt(),
                                    json.get("walls").get(1).asInt())
                            : Arena.OPEN,
                    bodies);
        }

        public int updates() {
            return json.get("updates").asInt();
        }

        /** {@code done} is the number of updates so far. */
        public List<Input> inputs(FightState state, int done) {
            List<Input> inputs =
                    new ArrayList<>(Collections.nCopies(state.bodies().size(), Input.NONE));
            for (JsonNode one : json.get("inputs")) {
                int since = done + 1 - one.get("update").asInt();
                Body body = state.body(one.get("fighter").asInt());
                if (since >= 0 && since < one.path("for").asInt(1)) {
                    inputs.set(
                            one.get("fighter").asInt(),
                            Input.start(body.moves()
                                            .fighter()
                                            .indexOf(one.path("move").asText()))
                                    .withWalk(one.path("walk").asInt()
                                            * body.facing().sign())
                                    .withWalkZ(one.path("walkZ").asInt())
                                    .withBlock(Block.valueOf(
                                            one.path("guard").asText("none").toUpperCase(Locale.ROOT))));
                }
            }
            return inputs;
        }

        @Override
        public String toString() {
            return json.get("name").asText();
        }
    }

    private PortCases() {}

    public static List<Case> all() {
        try {
            return new ObjectMapper()
                    .readTree(FOLDER.resolve("cases.json").toFile())
                    .valueStream()
                    .map(Case::new)
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
