package hitsmith.project.art;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.ArtReader;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.EarlyClips;
import hitsmith.art.sheet.SheetName;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Heading;
import hitsmith.model.Names;
import hitsmith.model.Tuning;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.NodeRole;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Brings art into a project. */
public final class ArtImport {
    private ArtImport() {}

    /** A new project, named after the art, and drafted. */
    public static Project create(List<Path> paths, Slicing slicing, DraftSettings settings, Progress progress) {
        return add(bare(paths, settings), paths, slicing, progress);
    }

    /** The same, with just one of the art's clips. */
    public static Project create(List<Path> paths, Slicing slicing, DraftSettings settings, Clip clip) {
        Rehearsal.await();
        return add(bare(paths, settings), paths, slicing, Art.of(List.of(clip)), Progress.NONE);
    }

    private static Project bare(List<Path> paths, DraftSettings settings) {
        Path first = paths.get(0);
        String name = paths.size() > 1
                ? FileNames.name(FileNames.folder(first))
                : Files.isDirectory(first)
                        ? FileNames.name(first)
                        : SheetName.of(first).animation();
        return Project.withoutArt(Fighter.of(name, List.of()).withDraft(settings));
    }

    /** Adds the art's animations after the project's own, and drafts them. */
    public static Project add(Project project, List<Path> paths, Slicing slicing, Progress progress) {
        Art art = Rehearsal.during(project.fighter().draft().method(), () -> ArtReader.read(paths, slicing, progress));
        EarlyClips.offerFirst(progress, art.ownClips());
        return FileProblem.blaming(paths.get(0), () -> add(project, paths, slicing, art, progress));
    }

    static Project add(Project project, List<Path> paths, Slicing slicing, Art art, Progress progress) {
        return addDrafted(withNewSource(project, paths, slicing, art), art.ownClips(), progress);
    }

    /** Puts art under boxes that have none, pairing animations by name. Art without a partner is added and drafted. */
    public static Project layUnder(
            Project project, List<Path> paths, Slicing slicing, Progress progress, Consumer<String> warnings) {
        Art art = ArtReader.read(paths, slicing, progress);
        int source = project.art().size();
        List<Clip> spare = new ArrayList<>(art.ownClips());
        List<Animation> animations = new ArrayList<>(project.fighter().animations());
        List<String> fileNames = FileNames.safeAndDistinct(project.fighter().names());
        for (int i = 0; i < animations.size(); i++) {
            Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            names.addAll(List.of(animations.get(i).name(), fileNames.get(i)));
            Optional<Clip> partner =
                    spare.stream().filter(clip -> names.contains(clip.name())).findFirst();
            if (animations.get(i).clip() == null && partner.isPresent()) {
                spare.remove(partner.get());
                animations.set(i, linked(animations.get(i), source, partner.get(), paths.get(0), warnings));
            }
        }
        // A sheet's rows have no names, so they pair up in order where their shapes agree.
        for (int i = 0; i < animations.size(); i++) {
            Animation bare = animations.get(i);
            Optional<Clip> partner = spare.stream()
                    .filter(clip -> clip.cels().size() == bare.frames().size()
                            && clip.width() == bare.width()
                            && clip.height() == bare.height())
                    .findFirst();
            if (bare.clip() == null && bare.mirrorOf() == null && partner.isPresent()) {
                spare.remove(partner.get());
                animations.set(i, linked(bare, source, partner.get(), paths.get(0), warnings));
            } else if (bare.clip() == null && bare.mirrorOf() == null) {
                warnings.accept(paths.get(0) + ": there is no art here for '" + bare.name() + "'");
            }
        }
        Project joined = withNewSource(project, paths, slicing, art);
        return FileProblem.blaming(
                paths.get(0),
                () -> addDrafted(joined.with(joined.fighter().withAnimations(animations)), spare, progress));
    }

    private static Animation linked(Animation animation, int source, Clip clip, Path file, Consumer<String> warnings) {
        if (clip.cels().size() != animation.frames().size()
                || clip.width() != animation.width()
                || clip.height() != animation.height()) {
            warnings.accept(file + ": '" + animation.name() + "' has boxes for "
                    + animation.frames().size() + " frames of " + animation.width() + "x" + animation.height()
                    + ", but the art has " + clip.cels().size() + " of " + clip.width() + "x" + clip.height());
        }
        List<Frame> frames = new ArrayList<>();
        animation
                .frames()
                .forEach(frame -> frames.add(
                        frame.withDrawing(frames.size() < clip.cels().size() ? frames.size() : Frame.NO_DRAWING)));
        return animation
                .withFrames(frames)
                .withWidth(clip.width())
                .withHeight(clip.height())
                .withClip(new ClipLink(source, clip.name()));
    }

    private static Project withNewSource(Project project, List<Path> paths, Slicing slicing, Art art) {
        return project.withNewSource(source(paths, slicing, art), art);
    }

    /** A sheet's grid is stored once found, so that a later guess cannot cut it differently. A strip's name stays in charge. */
    static ArtSource source(List<Path> paths, Slicing slicing, Art art) {
        // The guessed roles are stored too. A part that a guess left out is guessed again, in case the scene comes to
        // use it.
        Map<String, NodeRole> nodes = new HashMap<>(slicing.nodes());
        art.parts().stream()
                .filter(part -> !part.is(NodeRole.Type.NONE))
                .forEach(part -> nodes.put(part.path(), part.role()));
        boolean pin = art.grid() != null && SheetName.of(paths.get(0)).frames() == 0;
        return new ArtSource(
                paths.stream().map(path -> FileNames.absolute(path).toString()).toList(),
                (pin ? slicing.withGrid(art.grid()) : slicing)
                        .withLayout(art.layout() == Slicing.Layout.AUTO ? slicing.layout() : art.layout())
                        .withNodes(nodes),
                ArtSource.READER_VERSION,
                art.clips().stream().map(Clip::fingerprint).toList());
    }

    /** The clips are of the project's last source. */
    private static Project addDrafted(Project project, List<Clip> clips, Progress progress) {
        int first = project.fighter().animations().size();
        Fighter fighter = GameFacts.taken(
                project.with(withClips(project.fighter(), project.art().size() - 1, clips)), first);
        Project drafted = Drafting.redraft(
                first > 0
                        ? project.with(fighter)
                        : Drafting.taught(
                                project.with(
                                        Heading.suggestAbove(fighter.names())
                                                ? fighter.withPerspective(Perspective.ABOVE)
                                                : fighter),
                                progress),
                index -> index >= first,
                Drafting.Scope.NONE,
                progress);
        return drafted.with(
                drafted.fighter().withStancesKept().withKindsListed().identified());
    }

    /** Adds an animation for each clip, with no boxes yet. */
    static Fighter withClips(Fighter fighter, int source, List<Clip> clips) {
        List<Animation> animations = new ArrayList<>(fighter.animations());
        clips.forEach(clip -> addAnimation(animations, fighter, source, clip.fingerprint(), loops(clip)));
        return fighter.withAnimations(animations);
    }

    /** Its id and its frames' come from the art, so that everyone who reads the same art gets the same. */
    static void addAnimation(
            List<Animation> animations, Fighter fighter, int source, ClipFingerprint clip, boolean loop) {
        double fps = fighter.sources().get(source).slicing().fps();
        int[] ticks = ArtTiming.ticks(clip, fps, fighter.tickRate());
        List<Frame> frames = IntStream.range(0, ticks.length)
                .mapToObj(i -> Frame.of(i, clip.drawings().get(i), ticks[i]))
                .toList();
        String name = Names.unique(
                clip.name(), animations.stream().map(Animation::name).toList());
        animations.add(Animation.of(name, clip.width(), clip.height(), frames)
                .withId(new AnimationId(Names.unique(
                        name, animations.stream().map(one -> one.id().key()).toList())))
                .withFps(ArtTiming.nominalFps(clip, fps))
                .withTuning(Tuning.TYPE
                        .usual()
                        .withLoop(loop)
                        .withStunFollows(true)
                        .withKnockback(fighter.usualKnockback()))
                .withClip(new ClipLink(source, clip.name())));
    }

    static boolean loops(Clip clip) {
        return requireNonNullElse(clip.loop(), Names.loops(clip.name()));
    }
}
