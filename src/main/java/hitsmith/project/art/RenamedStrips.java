package hitsmith.project.art;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.image.ImageFile;
import hitsmith.art.sheet.SheetName;
import hitsmith.io.FileNames;
import hitsmith.model.source.ClipFingerprint;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A strip's name holds its length, so one that gains or loses a frame is saved under a new name, often with the old file left beside it. */
final class RenamedStrips {
    private RenamedStrips() {}

    /** The paths, with each strip that is gone replaced by the newest one of its name in its folder. */
    static List<Path> found(List<Path> paths) {
        return paths.stream()
                .map(path -> Files.exists(path) || SheetName.of(path).frames() == 0 ? path : newest(path, paths))
                .toList();
    }

    private static Path newest(Path gone, List<Path> taken) {
        return Stream.ofNullable(FileNames.folder(gone).toFile().listFiles())
                .flatMap(Stream::of)
                .filter(file -> ImageFile.named(file.toPath())
                        && !taken.contains(file.toPath())
                        && SheetName.of(file.toPath()).frames() > 0
                        && SheetName.of(file.toPath())
                                .animation()
                                .equals(SheetName.of(gone).animation()))
                .max(Comparator.comparingLong(File::lastModified))
                .map(File::toPath)
                .orElse(gone);
    }

    /** An animation goes on to a new strip of its old one's name. The old strip stays known, so that it is never taken for new art. */
    static ClipPairing paired(List<ClipFingerprint> before, Art art, int[] usual, IntPredicate used) {
        List<Clip> clips = art.clips();
        Set<Integer> known = IntStream.of(usual).boxed().collect(Collectors.toCollection(HashSet::new));
        Set<String> superseded = new HashSet<>();
        int[] successor = usual.clone();
        for (int old = 0; old < successor.length; old++) {
            Path strip = usual[old] < 0 || !used.test(old)
                    ? null
                    : clips.get(usual[old]).strip();
            for (int other = 0; strip != null && other < clips.size(); other++) {
                if (strip.equals(clips.get(other).strip()) && known.add(other)) {
                    superseded.add(clips.get(successor[old]).name());
                    successor[old] = other;
                }
            }
        }
        List<ClipFingerprint> now = clips.stream().map(Clip::fingerprint).toList();
        ClipPairing paired = ClipPairing.of(before, now, successor, false);
        return superseded.isEmpty()
                ? paired
                : new ClipPairing(
                        paired.successor(), Set.of(), false, (clip, drawing) -> superseded.contains(clip.name()));
    }
}
