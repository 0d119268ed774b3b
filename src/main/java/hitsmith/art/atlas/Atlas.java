package hitsmith.art.atlas;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.FrameNames;
import hitsmith.art.clip.NumberedName;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.Slice;
import hitsmith.art.clip.StoredFrames;
import hitsmith.art.clip.Tag;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.sheet.BackdropKey;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an atlas file says, whatever its format.
 *
 * @param sequences animations that list their frames by name
 * @param layers their names, from the bottom up
 * @param related further atlas files whose frames are among these
 * @param byCorner whether frames of different sizes share their top left corner, rather than their bottom centre
 */
@RecordBuilder
public record Atlas(
        Path file,
        List<AtlasRegion> regions,
        List<Tag> tags,
        Map<String, List<String>> sequences,
        List<Slice> slices,
        List<String> layers,
        List<Path> related,
        boolean byCorner)
        implements AtlasBuilder.With {
    static Atlas of(Path file, List<AtlasRegion> regions) {
        return new Atlas(file, regions, List.of(), Map.of(), List.of(), List.of(), List.of(), false);
    }

    /** The other files that it draws on. */
    List<Path> parts() {
        return Stream.concat(regions.stream().map(AtlasRegion::page).distinct().map(this::locate), related.stream())
                .toList();
    }

    /** The path in the file is often another machine's, so its base name and the atlas's own name are tried too. */
    private Path locate(String page) {
        List<String> tries = new ArrayList<>(List.of(page, page.replaceFirst("^.*[/\\\\]", "")));
        if (regions.stream().allMatch(region -> region.page().equals(page))) {
            tries.add(FileNames.stem(file));
            new TreeSet<>(ImageFile.EXTENSIONS)
                    .forEach(extension -> tries.add(
                            extension.equals("png") ? 2 : tries.size(), FileNames.stem(file) + "." + extension));
        }

        return tries.stream()
                .filter(FileNames::local)
                .map(name -> FileNames.resolve(FileNames.folder(file), name))
                .filter(path -> Files.isRegularFile(path) && ImageFile.named(path))
                .findFirst()
                .orElseThrow(() -> new FileProblem(
                        file,
                        "its image '" + page + "' "
                                + (page.toLowerCase(Locale.ROOT)
                                                .matches(".*\\.(pvr(\\.ccz|\\.gz)?|ccz|pkm|ktx2?|astc|dds|basis)")
                                        ? "is a texture for the graphics card, such as .pvr.ccz, which cannot be read. Publish the sheet as a PNG of the same name"
                                        : "was not found, there or beside the atlas")));
    }

    List<Clip> clips(ReadContext reading) {
        Limits.require("the number of frames", regions.size(), 1, Limits.FRAMES);
        related.forEach(reading::uses);

        List<Cel> cels = uncropped().cels(reading);
        if (AsepriteExport.fits(this)) {
            return new AsepriteExport(this, cels, reading).clips();
        }
        StoredFrames stored = new StoredFrames(
                cels, IntStream.range(0, cels.size()).mapToObj(this::marksOn).toList());
        if (!tags.isEmpty()) {
            return stored.clips(tags, FileNames.stem(file));
        }
        return groups().stream()
                .map(group -> aligned(stored, group.getKey(), group.getValue(), reading))
                .toList();
    }

    /** A packer's "crop, keep position" leaves offsets, but frames too small to hold them. */
    private Atlas uncropped() {
        boolean cropped = regions.stream()
                        .allMatch(region -> region.drawn().w() == region.frame().w()
                                && region.drawn().h() == region.frame().h())
                && regions.stream()
                        .anyMatch(region ->
                                region.frame().x() < 0 || region.frame().y() < 0);
        Rect all = regions.stream().map(AtlasRegion::drawn).reduce(Rect::union).orElseThrow();
        return !cropped
                ? this
                : withRegions(regions.stream()
                        .map(region -> region.withFrame(
                                Rect.given(region.frame().x(), region.frame().y(), all.right(), all.bottom())))
                        .toList());
    }

    List<Cel> cels(ReadContext reading) {
        Cel[] cels = new Cel[regions.size()];
        for (String page : regions.stream().map(AtlasRegion::page).distinct().toList()) {
            Path path = locate(page);
            Bitmap image = reading.image(path);
            reading.willCompose(image.area().area());
            BackdropKey.remove(image, reading.slicing().backdrop(), BackdropKey.lossy(path));
            for (int i = 0; i < cels.length; i++) {
                AtlasRegion region = regions.get(i);
                if (region.page().equals(page)) {
                    reading.progress().report("Reading " + FileNames.name(file), i, cels.length);
                    cels[i] = FileProblem.blaming(
                            file,
                            () -> "frame '" + region.name() + "'",
                            () -> Cel.timed(region.cut(image, reading), region.millis()));
                }
            }
        }
        return List.of(cels);
    }

    private Clip aligned(StoredFrames stored, String name, List<Integer> order, ReadContext reading) {
        List<Cel> cels = order.stream().map(stored.cels()::get).toList();
        List<Point> pivots = order.stream()
                .map(i -> regions.get(i).pivot())
                .filter(Objects::nonNull)
                .toList();
        boolean even = cels.stream()
                        .map(cel -> new Point(cel.sprite().width(), cel.sprite().height()))
                        .distinct()
                        .count()
                == 1;
        if (pivots.size() == order.size() && slices.isEmpty()) {
            return Clip.pivoted(name, cels, pivots).withoutDefaultOrigin();
        }
        if (!even && byCorner) {
            return Clip.pivoted(name, cels, Collections.nCopies(cels.size(), Point.ZERO))
                    .withOrigin(pivots.isEmpty() ? null : pivots.get(0));
        }
        if (!even) {
            reading.warnOfUnevenFrames(file, name);
        }
        return stored.clip(name, order);
    }

    private List<ArtMark> marksOn(int index) {
        Point pivot = regions.get(index).pivot();
        return Stream.concat(
                        Slice.marksOn(index, slices).stream(),
                        pivot == null ? Stream.empty() : Stream.of(new ArtMark(null, new Rect(0, 0, 1, 1), pivot)))
                .toList();
    }

    /** Each animation's name, and its regions in order. */
    private List<Map.Entry<String, List<Integer>>> groups() {
        Map<String, Integer> indexes = new HashMap<>();
        IntStream.range(0, regions.size())
                .forEach(i -> indexes.putIfAbsent(regions.get(i).name(), i));
        List<Map.Entry<String, List<Integer>>> groups = new ArrayList<>();
        Set<Integer> listed = new HashSet<>();
        sequences.forEach((name, frames) -> {
            List<Integer> order = frames.stream()
                    .map(frame -> Optional.ofNullable(indexes.get(frame))
                            .orElseThrow(() -> new FileProblem(
                                    file, "animation '" + name + "'", "there is no frame named '" + frame + "'")))
                    .toList();
            listed.addAll(order);
            if (!order.isEmpty()) {
                groups.add(Map.entry(name, order));
            }
        });
        List<NumberedName> named = FrameNames.of(regions.stream()
                .map(region -> FrameNames.withoutExtension(region.name()))
                .toList());
        IntFunction<NumberedName> place = i -> regions.get(i).index() < 0
                ? named.get(i)
                : new NumberedName(regions.get(i).name(), regions.get(i).index());
        IntStream.range(0, regions.size())
                .filter(i -> !listed.contains(i))
                .boxed()
                .collect(Collectors.groupingBy(i -> place.apply(i).base(), LinkedHashMap::new, Collectors.toList()))
                .forEach((base, order) -> groups.add(Map.entry(
                        base.isBlank() ? FileNames.stem(file) : base,
                        order.stream()
                                .sorted(Comparator.comparingInt(
                                        i -> place.apply(i).number()))
                                .toList())));
        return groups;
    }
}
