package hitsmith.art.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.format.ArtFile;
import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** libGDX's {@code .atlas}, in both of its syntaxes. */
public final class GdxAtlas implements AtlasFormat {
    /** A line with a name, and the "key: value" lines under it. */
    private record Block(String name, int line, boolean page, Map<String, String> values) {
        /** As many numbers as {@code usual} has, which stands in for a missing key. */
        int[] numbers(String key, int... usual) {
            String text = values.get(key);
            if (text == null) {
                return usual;
            }
            if (!text.matches("-?\\d{1,8}(\\s*,\\s*-?\\d{1,8}){" + (usual.length - 1) + "}")) {
                throw new InputProblem(
                        key + " must be " + Words.count(usual.length, "whole number") + ", not '" + text + "'");
            }
            return Pattern.compile("\\s*,\\s*")
                    .splitAsStream(text)
                    .mapToInt(Integer::parseInt)
                    .toArray();
        }
    }

    @Override
    public String title() {
        return "libGDX atlas";
    }

    @Override
    public List<String> extensions() {
        return List.of("atlas", "atlas.txt");
    }

    @Override
    public Atlas parse(ArtFile source) {
        Path file = source.path();
        List<AtlasRegion> regions = new ArrayList<>();
        String page = "";
        for (Block block : blocks(source)) {
            if (block.page()) {
                page = block.name();
            } else {
                String image = page;
                regions.add(FileProblem.blaming(
                        file, () -> "line " + block.line() + ", '" + block.name() + "'", () -> region(block, image)));
            }
        }
        return Atlas.of(file, regions);
    }

    private static List<Block> blocks(ArtFile file) {
        String text = new String(file.bytes(), UTF_8).replace("\uFEFF", "");
        FileContents.refuseMergeConflict(file.path());
        List<Block> blocks = new ArrayList<>();
        boolean afterBlank = true;
        int number = 0;
        for (String line : (Iterable<String>) text.lines().map(String::strip)::iterator) {
            number++;
            if (line.contains("\uFFFD")) {
                throw new FileProblem(file.path(), "line " + number, "this is not UTF-8 text. Save the file as UTF-8");
            }
            int colon = line.matches("[A-Za-z]:[/\\\\].*") ? -1 : line.indexOf(':');
            if (colon >= 0 && !blocks.isEmpty()) {
                blocks.get(blocks.size() - 1)
                        .values()
                        .put(
                                line.substring(0, colon).strip(),
                                line.substring(colon + 1).strip());
            } else if (colon < 0 && !line.isEmpty()) {
                Limits.require("the number of frames", blocks.size(), 0, 2L * Limits.FRAMES);
                blocks.add(new Block(line, number, afterBlank, new HashMap<>()));
            }
            afterBlank = line.isEmpty() || blocks.isEmpty();
        }
        return blocks;
    }

    private static AtlasRegion region(Block block, String page) {
        int[] xy = block.numbers("xy", 0, 0);
        int[] size = block.numbers("size", 0, 0);
        int[] bounds = block.numbers("bounds", xy[0], xy[1], size[0], size[1]);
        int[] offset = block.numbers("offset", 0, 0);
        int[] original = block.numbers("orig", bounds[2], bounds[3]);
        int[] offsets = block.numbers("offsets", offset[0], offset[1], original[0], original[1]);
        String rotate = block.values().getOrDefault("rotate", "false");
        AtlasRegion.Turn turn = switch (rotate) {
            case "false", "0" -> AtlasRegion.Turn.NONE;
            case "true", "90" -> AtlasRegion.Turn.ANTICLOCKWISE;
            case "270" -> AtlasRegion.Turn.CLOCKWISE;
            default -> throw new InputProblem("rotate must be true, false, 0, 90 or 270, not '" + rotate + "'");
        };
        boolean turned = turn != AtlasRegion.Turn.NONE;
        int index = block.numbers("index", -1)[0];
        // The y offset is measured from the bottom.
        return new AtlasRegion(
                block.name(),
                index,
                page,
                Rect.given(bounds[0], bounds[1], bounds[turned ? 3 : 2], bounds[turned ? 2 : 3]),
                turn,
                Rect.given(-offsets[0], offsets[1] + bounds[3] - offsets[3], offsets[2], offsets[3]),
                0,
                null,
                false,
                false);
    }
}
