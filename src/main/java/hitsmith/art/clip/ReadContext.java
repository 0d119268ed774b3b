package hitsmith.art.clip;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.art.image.WebpImage;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Lanes;
import hitsmith.model.Names;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.NodeRole;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One read of one source: its settings, what it has to report, and the limits that it must keep. */
public final class ReadContext {
    /** Every pixel that is composed costs time, even if it is then trimmed away. */
    private static final long MOST_COMPOSED_PIXELS = 6_000_000_000L;

    private final Slicing slicing;
    private final Progress progress;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Path, FileProblem> skipped = new TreeMap<>();
    private final Map<String, ScenePart> parts = new LinkedHashMap<>();
    /** Paths that two scenes of one folder have, in different roles. */
    private final Set<String> disputed = new HashSet<>();

    private final Map<List<Object>, Object> shared = new ConcurrentHashMap<>();
    private long pixels;
    private long composed;
    private int frames;

    private final ReadMemo before;
    private final ReadMemo memo = new ReadMemo();
    /** The files and warnings of the file that this thread is reading. */
    private final Map<Thread, ReadMemo.Entry> noting = new HashMap<>();

    public ReadContext(Slicing slicing, Progress progress) {
        this(slicing, new ReadMemo(), progress);
    }

    public ReadContext(Slicing slicing, ReadMemo before, Progress progress) {
        this.before = before;
        this.slicing = slicing;
        this.progress = progress;
    }

    public Slicing slicing() {
        return slicing;
    }

    public Progress progress() {
        return progress;
    }

    public synchronized Path uses(Path file) {
        files.add(FileNames.absolute(file));
        Optional.ofNullable(noting.get(Thread.currentThread()))
                .ifPresent(entry -> entry.stamps().computeIfAbsent(file, ReadMemo::stamp));
        return file;
    }

    public synchronized void warn(Path file, String warning) {
        warnings.add(file + ": " + warning);
        Optional.ofNullable(noting.get(Thread.currentThread()))
                .ifPresent(entry -> entry.warnings().add(file + ": " + warning));
    }

    /** Reads a file, unless neither it nor what it draws on has changed since it was read with this setting. */
    public List<Clip> unlessUnchanged(Path file, Object setting, Supplier<List<Clip>> reading) {
        List<Object> key = List.of(file, setting, slicing);
        ReadMemo.Entry entry = before.entries.get(key);
        if (entry != null && entry.current()) {
            synchronized (this) {
                entry.stamps().keySet().forEach(this::uses);
                warnings.addAll(entry.warnings());
                found(entry.parts());
                entry.clips().forEach(clip -> clip.cels().forEach(cel -> keep(cel.sprite())));
            }
        } else {
            ReadMemo.Entry notes = new ReadMemo.Entry(new HashMap<>(), new ArrayList<>(), new ArrayList<>(), List.of());
            try {
                synchronized (this) {
                    noting.put(Thread.currentThread(), notes);
                }
                uses(file);
                entry = new ReadMemo.Entry(notes.stamps(), notes.warnings(), notes.parts(), reading.get());
            } finally {
                synchronized (this) {
                    noting.remove(Thread.currentThread());
                }
            }
        }
        memo.entries.put(key, entry);
        return entry.clips();
    }

    /** Takes the parts of a file's scene. Several files may have the same part. */
    public synchronized void found(List<ScenePart> more) {
        for (ScenePart part : more) {
            if (!parts.merge(part.path(), part, (old, next) -> old.alsoOn(next.frames()))
                    .role()
                    .equals(part.role())) {
                disputed.add(part.path());
            }
        }
        Optional.ofNullable(noting.get(Thread.currentThread()))
                .ifPresent(entry -> entry.parts().addAll(more));
    }

    /** Works something out once in this read, however many files need it.  */
    public <T> T once(Class<T> type, Path file, Supplier<T> work) {
        Object known = shared.get(List.of(type, file));
        if (known == null) {
            known = work.get();
            shared.put(List.of(type, file), known);
        }
        return type.cast(known);
    }

    /** Says that a clip is whole, before the source is. */
    public Clip finished(Clip clip) {
        EarlyClips.offer(progress, clip);
        return clip;
    }

    /** Reads one file among many. If it cannot be read, the rest go on without it, and the result is null. */
    public <T> @Nullable T unlessUnreadable(Path file, Supplier<T> reading) {
        try {
            return FileProblem.blaming(file, reading);
        } catch (FileProblem problem) {
            // A limit applies to the whole source, so this file is not blamed for it.
            requireWithinLimits();
            synchronized (this) {
                skipped.put(FileNames.absolute(uses(file)), problem);
            }
            return null;
        }
    }

    /** Why the first file that was skipped could not be read. */
    public Optional<String> firstSkipped() {
        return skipped.values().stream().findFirst().map(FileProblem::getMessage);
    }

    /** Counts a frame against the limits. */
    public synchronized Sprite keep(Sprite sprite) {
        Rect bounds = sprite.bounds();
        pixels += bounds == null ? 0 : bounds.area();
        frames++;
        requireWithinLimits();
        return sprite;
    }

    /** Counts work that is about to be done, so that a small file cannot ask for minutes of it. */
    public synchronized void willCompose(long morePixels) {
        composed += morePixels;
        requireWithinLimits();
    }

    private synchronized void requireWithinLimits() {
        try {
            Limits.require("the number of frames", frames, 0, Limits.FRAMES);
            Limits.require("the number of drawn pixels", pixels, 0, Limits.ART_PIXELS);
            Limits.require("the number of pixels in all frames and layers", composed, 0, MOST_COMPOSED_PIXELS);
        } catch (InputProblem tooMuch) {
            throw new InputProblem(tooMuch.getMessage() + ". Open one fighter at a time, or render it smaller");
        }
    }

    /** Warns of the roles that were chosen and can have no effect. */
    public void warnOfIdleRoles(Path source, List<Clip> clips) {
        for (String path : slicing.nodes().keySet()) {
            if (!parts.containsKey(path)) {
                warn(
                        source,
                        "it has no shape, sprite or track at '" + path + "'"
                                + parts.keySet().stream()
                                        .filter(known -> known.contains(path))
                                        .findFirst()
                                        .map(known -> ". Did you mean '" + known + "'?")
                                        .orElse(""));
            }
        }
        Set<String> names = clips.stream().map(Clip::name).collect(Collectors.toSet());
        parts.values().stream()
                .filter(part -> part.is(NodeRole.Type.CANCEL)
                        && part.reason().equals(ScenePart.STORED)
                        && part.frames().keySet().stream()
                                .flatMap(clip -> PartNames.withLane(Lanes.NONE, part.role(), clip).cancels().stream())
                                .noneMatch(
                                        cancel -> names.contains(cancel.into().key())))
                .forEach(part -> warn(
                        source,
                        "'" + part.path()
                                + "' cancels into no animation that is here. Choose the one that it cancels into"));
    }

    /** Ends the read. Repeated names get a suffix. */
    public Art finish(List<Clip> clips, @Nullable Grid grid, Slicing.Layout layout) {
        Set<String> taken = new HashSet<>();
        List<Clip> named = new ArrayList<>();
        Limits.require(
                "the number of frames",
                clips.stream().mapToLong(clip -> clip.cels().size()).sum(),
                0,
                Limits.FRAMES);
        for (Clip clip : Clip.linedUp(clips).stream()
                .sorted(Comparator.comparing(Clip::spare))
                .toList()) {
            String name = Names.unique(clip.name(), taken);
            taken.add(name);
            named.add(clip.withName(name));
        }
        return new Art(
                List.copyOf(named),
                grid,
                List.copyOf(files),
                Collections.unmodifiableMap(skipped),
                List.copyOf(warnings),
                layout,
                memo,
                parts.values().stream()
                        .filter(part -> !disputed.contains(part.path()))
                        .toList());
    }

    /** Decodes a still image that the art draws on. */
    public Bitmap image(Path file) {
        return decode(uses(file), FileContents.bytes(file));
    }

    /** A still image, with a warning if it may be read wrongly. */
    public Bitmap decode(Path file, byte[] bytes) {
        Bitmap image = ImageFile.decode(file, bytes);
        if (WebpImage.lossy(file, bytes)) {
            warn(file, WebpImage.LOSSY);
        }
        return image;
    }

    public void warnOfUnevenFrames(Path file, String animation) {
        warn(file, "the frames of '" + animation + "' differ in size, so they were lined up at the bottom centre");
    }
}
