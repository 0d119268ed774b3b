package hitsmith.art.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.FrameNames;
import hitsmith.art.clip.NumberedName;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.art.sheet.SheetName;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonValue;
import hitsmith.io.json.YamlFile;
import hitsmith.model.Names;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@code .meta} of an image that Unity has imported as a sprite, or sliced into several. */
public final class UnityMeta implements AtlasFormat {
    /** By Unity's SpriteAlignment, as shares from the left and from the bottom. The next one is Custom. */
    private static final double[][] ALIGNMENTS = {
        {0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5}, {1, 0.5}, {0, 0}, {0.5, 0}, {1, 0}
    };

    /** A sprite, and the point of it that Unity puts at its object's position. */
    public record Pivoted(Sprite sprite, Point pivot) {}

    /** The id of the sprite of an image that is not sliced. */
    private static final String ONLY_SPRITE = "21300000";

    private static final int SLICED = 2;
    private static final double USUAL_PIXELS_PER_UNIT = 100;
    private static final Pattern RECT = Pattern.compile("(?m)^[ -]+rect:");
    private static final Pattern OFF_CENTRE = Pattern.compile("(?m)^ +alignment: [1-9]");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    @Override
    public String title() {
        return "Unity sprites";
    }

    @Override
    public List<String> extensions() {
        return List.of("meta");
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        // Frames with no chosen pivot are read as any others are.
        return sliced(file) || (pivoted(file) && run(file).size() > 1);
    }

    /** Recent Unity slices every image that it imports. One with a single sprite is a frame, or a sheet still to be cut. */
    private static boolean sliced(ArtFile file) {
        return file.mentions("spriteMode: " + SLICED)
                && RECT.matcher(text(file)).results().count() > 1;
    }

    private static boolean pivoted(ArtFile file) {
        return file.mentions("TextureImporter")
                && OFF_CENTRE.matcher(text(file)).find();
    }

    private static String text(ArtFile file) {
        return new String(file.bytes(), UTF_8);
    }

    @Override
    public List<Path> beside(Path image) {
        try {
            return sliced(new ArtFile(meta(image))) ? List.of(meta(image)) : List.of();
        } catch (FileProblem unreadable) {
            // The caller reads the same file next, and reports the problem then.
            return List.of(meta(image));
        }
    }

    private static Path meta(Path image) {
        return image.resolveSibling(image.getFileName() + ".meta");
    }

    private static Path image(ArtFile file) {
        return FileNames.resolve(FileNames.folder(file.path()), FileNames.stem(file.path()));
    }

    /** The images of a single sprite's animation, which are numbered as its own is. */
    private static List<Path> run(ArtFile file) {
        Path own = image(file);
        String unnumbered = DIGITS.matcher(FileNames.name(own)).replaceAll("0");
        List<Path> alike = Stream.of(
                        requireNonNullElse(FileNames.folder(own).toFile().list(), new String[0]))
                .filter(name -> DIGITS.matcher(name).replaceAll("0").equals(unnumbered))
                .sorted(FileNames.NATURAL)
                .map(own::resolveSibling)
                .toList();
        List<NumberedName> places =
                FrameNames.of(alike.stream().map(FileNames::stem).toList());
        int at = alike.indexOf(own);
        List<Path> run = IntStream.range(0, alike.size())
                .filter(i ->
                        at >= 0 && places.get(i).base().equals(places.get(at).base()))
                .mapToObj(alike::get)
                .toList();
        boolean frames =
                run.stream().allMatch(image -> SheetName.of(image).frames() == 0 && !sliced(new ArtFile(meta(image))));
        return frames && !run.isEmpty() ? run : List.of(own);
    }

    @Override
    public List<Path> parts(ArtFile file) {
        return sliced(file)
                ? List.of(image(file))
                : run(file).stream()
                        .flatMap(image -> Stream.of(image, meta(image)))
                        .toList();
    }

    @Override
    public Atlas parse(ArtFile file) {
        List<AtlasRegion> regions = regions(file);
        if (regions.size() > 1) {
            return Atlas.of(file.path(), regions).withSequences(rows(regions, FileNames.stem(image(file))));
        }
        List<Path> run = run(file);
        return Atlas.of(file.path(), run.stream().map(UnityMeta::single).toList())
                .withRelated(run.stream().map(UnityMeta::meta).toList());
    }

    /** An image that Unity has yet to import will get its pivot at the centre. */
    private static AtlasRegion single(Path image) {
        if (Files.isRegularFile(meta(image))) {
            return regions(new ArtFile(meta(image))).get(0).withName(FileNames.stem(image));
        }
        AtlasRegion whole = whole(image);
        return whole.withPivot(AtlasRegion.share(whole.frame(), 0.5, 0.5));
    }

    private static AtlasRegion whole(Path image) {
        Rect area = ImageFile.read(image).area();
        return AtlasRegion.of(FileNames.stem(image), FileNames.name(image), area, false, area);
    }

    private static JsonValue importer(ArtFile file) {
        return YamlFile.read(file.path()).get("TextureImporter").required();
    }

    private static List<AtlasRegion> regions(ArtFile file) {
        return regions(importer(file), image(file));
    }

    private static List<AtlasRegion> regions(JsonValue importer, Path image) {
        // An image that was sliced once keeps its list, whatever its mode is now.
        if (importer.get("spriteMode").whole(SLICED) != SLICED) {
            AtlasRegion whole = whole(image);
            return List.of(
                    whole.withPivot(pivot(whole.frame(), importer.get("alignment"), importer.get("spritePivot"))));
        }
        JsonValue sprites = importer.get("spriteSheet").get("sprites");
        if (sprites.items().isEmpty()) {
            throw sprites.problem("is empty: the image has not been sliced in Unity. Open the image itself");
        }
        int height = ImageFile.read(image).height();
        return sprites.list(sprite -> region(sprite, FileNames.name(image), height));
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        Atlas atlas = parse(file);
        if (!atlas.related().isEmpty()) {
            // A frame that is added to the run changes only the folder.
            reading.uses(FileNames.folder(file.path()));
        }
        if (!atlas.sequences().isEmpty()) {
            reading.warn(
                    file.path(),
                    "its sprites have Unity's default names, so "
                            + (atlas.sequences().size() > 1
                                    ? "each row was taken for an animation"
                                    : "its rows were taken for the one move that the image is named after")
                            + ". If the game has .anim clips of them, open those instead");
        }
        return FileClips.of(atlas.clips(reading));
    }

    /** An image's sprites, by the ids that clips know them by. */
    public record Sprites(Map<String, Pivoted> byId, double pixelsPerUnit) {}

    /** An image is cut once in a read, however many clips show it. */
    public static Sprites sprites(Path meta, ReadContext reading) {
        reading.uses(image(new ArtFile(reading.uses(meta))));
        return reading.once(
                Sprites.class,
                meta,
                () -> FileProblem.blaming(meta, () -> {
                    ArtFile file = new ArtFile(meta);
                    JsonValue importer = importer(file);
                    List<AtlasRegion> regions = regions(importer, image(file));
                    List<Cel> cels = Atlas.of(meta, regions).cels(reading);
                    Map<String, Pivoted> sprites = new HashMap<>();
                    places(importer, regions)
                            .forEach((id, place) -> sprites.put(
                                    id,
                                    new Pivoted(
                                            cels.get(place).sprite(),
                                            requireNonNull(regions.get(place).pivot()))));
                    double pixels = importer.get("spritePixelsToUnits").number(USUAL_PIXELS_PER_UNIT);
                    return new Sprites(sprites, pixels > 0 ? pixels : USUAL_PIXELS_PER_UNIT);
                }));
    }

    /** Each id's place among the regions. Unity has kept the ids in four ways over the years, and the newest wins. */
    private static Map<String, Integer> places(JsonValue importer, List<AtlasRegion> regions) {
        if (importer.get("spriteMode").whole(SLICED) != SLICED) {
            return Map.of(ONLY_SPRITE, 0);
        }
        Map<String, String> names = new HashMap<>();
        importer.get("fileIDToRecycleName").members().forEach((id, name) -> names.put(id, name.text("")));
        importer.get("internalIDToNameTable")
                .items()
                .forEach(entry -> entry.get("first")
                        .members()
                        .values()
                        .forEach(id -> names.put(id.text(), entry.get("second").text(""))));
        JsonValue sheet = importer.get("spriteSheet");
        sheet.get("nameFileIdTable").members().forEach((name, id) -> names.put(id.text(), name));
        List<String> sliced = regions.stream().map(AtlasRegion::name).toList();
        Map<String, Integer> places = new HashMap<>();
        names.forEach((id, name) -> places.put(id, sliced.indexOf(name)));
        List<JsonValue> sprites = sheet.get("sprites").items();
        IntStream.range(0, sprites.size())
                .forEach(i -> places.put(sprites.get(i).get("internalID").text("0"), i));
        places.values().removeIf(place -> place < 0);
        return places;
    }

    /** Unity counts up from the bottom. */
    private static AtlasRegion region(JsonValue sprite, String page, int imageHeight) {
        ToIntFunction<String> side =
                key -> (int) Math.round(sprite.get("rect").get(key).number());
        Rect frame = Rect.given(0, 0, side.applyAsInt("width"), side.applyAsInt("height"));
        return AtlasRegion.of(
                        sprite.get("name").text(),
                        page,
                        Rect.given(
                                side.applyAsInt("x"),
                                imageHeight - side.applyAsInt("y") - frame.h(),
                                frame.w(),
                                frame.h()),
                        false,
                        frame)
                .withPivot(pivot(frame, sprite.get("alignment"), sprite.get("pivot")));
    }

    private static Point pivot(Rect frame, JsonValue alignment, JsonValue custom) {
        int index = alignment.whole(0);
        double[] pivot = index >= 0 && index < ALIGNMENTS.length
                ? ALIGNMENTS[index]
                : new double[] {custom.get("x").number(), custom.get("y").number()};
        return AtlasRegion.share(frame, pivot[0], 1 - pivot[1]);
    }

    /** Default names run through the whole sheet, so only the rows can part its animations. */
    private static Map<String, List<String>> rows(List<AtlasRegion> regions, String stem) {
        if (!regions.stream().allMatch(region -> region.name().matches(Pattern.quote(stem) + "_\\d+"))) {
            return Map.of();
        }
        List<List<String>> rows = new ArrayList<>();
        Rect last = null;
        for (AtlasRegion region : regions.stream()
                .sorted(Comparator.comparing(AtlasRegion::name, FileNames.NATURAL))
                .toList()) {
            if (last == null
                    || region.stored().y() >= last.bottom()
                    || region.stored().bottom() <= last.y()) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(region.name());
            last = region.stored();
        }
        Map<String, List<String>> named = new LinkedHashMap<>();
        boolean column =
                regions.stream().map(region -> region.stored().x()).distinct().count() == 1;
        if (rows.size() == 1 || column) {
            return Map.of();
        }
        if (wraps(rows) && (Names.soundsLikeAnAttack(stem) || Names.loops(stem))) {
            return Map.of(stem, rows.stream().flatMap(List::stream).toList());
        }
        rows.forEach(row -> named.put(stem + "_" + (named.size() + 1), row));
        return named;
    }

    /** Whether every row is full but the last, as when one move runs on over the ends of them. */
    private static boolean wraps(List<List<String>> rows) {
        int full = rows.get(0).size();
        return rows.stream().limit(rows.size() - 1L).allMatch(row -> row.size() == full)
                && rows.get(rows.size() - 1).size() < full;
    }
}
