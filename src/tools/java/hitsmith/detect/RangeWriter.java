package hitsmith.detect;

import hitsmith.detect.net.Net;
import hitsmith.io.FileNames;
import hitsmith.io.SafeWriter;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Facing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the ranges that each attack of a corpus could have, for {@code fit_blows.py}. The arguments are a file to write, the corpus, and games. */
public final class RangeWriter {
    private RangeWriter() {}

    public static void main(String[] args) throws IOException {
        List<String> games = List.of(args).subList(2, args.length);
        try (Stream<Path> files = Files.list(Path.of(args[1]))) {
            SafeWriter.write(
                    Path.of(args[0]),
                    JsonObject.block()
                            .put(
                                    "attacks",
                                    files.sorted()
                                            .filter(file ->
                                                    FileNames.extension(file).equals("json")
                                                            && games.contains(game(file)))
                                            .flatMap(RangeWriter::attacks)
                                            .toList())
                            .bytes());
        }
    }

    private static String game(Path file) {
        return FileNames.stem(file).split("-", 2)[0];
    }

    private static Stream<JsonObject> attacks(Path truth) {
        List<AnimationArt> art = CellWriter.art(truth.resolveSibling(FileNames.stem(truth)));
        RestPose rest = RestPose.of(art, List.of());
        JsonValue animations = JsonFile.read(truth).get("animations");
        return art.stream()
                .filter(one -> animations.get(one.name()).get("attack").flag(false))
                .flatMap(one -> {
                    List<JsonValue> frames =
                            animations.get(one.name()).get("frames").items();
                    Passage passage = Passage.of(one, rest, Facing.RIGHT).get(0).get();
                    IntPredicate active = pose -> pose < passage.poses()
                            && frames
                                    .subList(
                                            passage.starts().get(pose),
                                            passage.starts().get(pose + 1))
                                    .stream()
                                    .anyMatch(frame ->
                                            !frame.get("hitboxes").items().isEmpty());
                    int start = IntStream.range(0, passage.poses())
                            .filter(active)
                            .findFirst()
                            .orElse(0);
                    int end = IntStream.iterate(start, pose -> pose + 1)
                            .filter(pose -> !active.test(pose + 1))
                            .findFirst()
                            .orElseThrow();
                    List<BlowRanges.Range> ranges =
                            new BlowRanges(BlowSigns.of(passage, Net.FITTED.active, Set.of())).all();
                    return IntStream.range(0, ranges.size())
                            .filter(i -> ranges.get(i).start() == start
                                    && ranges.get(i).end() == end)
                            .mapToObj(right -> JsonObject.line()
                                    .put("game", game(truth))
                                    .put("right", right)
                                    .put(
                                            "ranges",
                                            ranges.stream()
                                                    .map(range -> Arrays.stream(range.evidence())
                                                            .boxed()
                                                            .toList())
                                                    .toList()));
                });
    }
}
