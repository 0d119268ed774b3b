package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.Stance;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a source another way. What a person has done follows the drawings, and animations that nobody touched are made afresh. */
public final class Recut {
    private final Project project;
    private final int source;
    private final ArtSource old;
    private final ArtSource read;
    private final Art art;
    /** A project that is in the art's order stays so. Any other order is a person's, and every animation keeps its place. */
    private final boolean inArtOrder;

    private Recut(Project project, int source, ArtSource read, Art art) {
        this.project = project;
        this.source = source;
        this.read = read;
        this.art = art;
        old = project.fighter().sources().get(source);
        inArtOrder = project.fighter().animations().equals(inArtOrder(project.fighter(), old));
    }

    /** {@code art} is what those paths give under that slicing. */
    public static Project of(
            Project project, int source, List<Path> paths, Slicing slicing, Art art, Progress progress) {
        return FileProblem.blaming(
                paths.get(0),
                () -> new Recut(project, source, ArtImport.source(paths, slicing, art), art).run(progress));
    }

    private Project run(Progress progress) {
        Fighter kept = withoutUntouched();
        List<ClipFingerprint> prints = kept.sources().get(source).clips();
        int[] successor = ClipMatch.afterRecut(
                prints,
                read.clips(),
                clip -> !SourceChange.users(kept, source, prints.get(clip)).isEmpty());
        SourceChange change = new SourceChange(
                kept,
                source,
                read,
                art,
                new ClipPairing(
                        IntStream.of(successor).boxed().toList(),
                        foreign(prints, successor),
                        true,
                        (clip, drawing) -> false));
        Set<Integer> emptied = IntStream.range(0, kept.animations().size())
                .filter(i -> emptied(change.fighter().animations().get(i))
                        && !HandWork.tuned(project, kept.animations().get(i)))
                .boxed()
                .collect(Collectors.toSet());
        Fighter named = withNewSettings(
                kept,
                GameFacts.taken(
                        project.withArt(source, art).with(change.fighter()),
                        kept.animations().size()),
                emptied);
        List<String> names = named.names();
        Set<String> changed = IntStream.range(0, names.size())
                .filter(i -> change.changed(i)
                        || !names.get(i).equals(kept.animations().get(i).name()))
                .mapToObj(names::get)
                .collect(Collectors.toSet());
        Fighter fighter = withoutUnusedPrints(named.withAnimations(IntStream.range(0, names.size())
                .filter(i -> !emptied.contains(i))
                .mapToObj(named.animations()::get)
                .toList()));
        Project cut = project.withArt(source, art)
                .with(
                        inArtOrder
                                ? fighter.withAnimations(
                                        inArtOrder(fighter, fighter.sources().get(source)))
                                : fighter);
        Project drafted = Drafting.redraft(
                cut,
                index -> changed.contains(cut.fighter().animations().get(index).name()),
                Drafting.Scope.NONE,
                progress);
        return drafted.with(drafted.fighter().withStancesKept());
    }

    /** The source's animations are put together, in the order of its clips. */
    private List<Animation> inArtOrder(Fighter fighter, ArtSource from) {
        List<Animation> own = from.clips().stream()
                .flatMap(clip -> SourceChange.users(fighter, source, clip).stream())
                .map(fighter.animations()::get)
                .toList();
        List<Animation> all = new ArrayList<>(fighter.animations());
        int first = own.stream().mapToInt(all::indexOf).min().orElse(0);
        all.removeAll(own);
        all.addAll(first, own);
        return all;
    }

    private Fighter withoutUntouched() {
        Fighter fighter = project.fighter();
        List<Animation> animations = new ArrayList<>(fighter.animations());
        List<ClipFingerprint> prints = new ArrayList<>();
        SheetPlaces places = new SheetPlaces(art, old.clips());
        // A fresh animation is added at the end, which must be where the source's animations are.
        boolean last = animations.stream().dropWhile(one -> !ours(one)).allMatch(this::ours);
        for (ClipFingerprint clip : old.clips()) {
            List<Animation> users = SourceChange.users(fighter, source, clip).stream()
                    .map(fighter.animations()::get)
                    .toList();
            if (inArtOrder && last && users.size() == 1 && !HandWork.on(project, users.get(0), clip)) {
                animations.remove(users.get(0));
            } else {
                Set<Integer> worked = users.stream()
                        .flatMap(user -> user.frames().stream())
                        .filter(Frame::handWorked)
                        .map(Frame::drawing)
                        .collect(Collectors.toSet());
                prints.add(places.asRecut(clip, project.art().get(source).clip(clip.name()), worked::contains));
            }
        }
        Map<Stance, AnimationId> stances = new HashMap<>(fighter.stances());
        stances.values()
                .removeIf(id -> !id.isNone()
                        && animations.stream().noneMatch(one -> one.id().equals(id)));
        return fighter.withAnimations(animations).withStances(stances).withSource(source, old.withClips(prints));
    }

    private boolean ours(Animation animation) {
        return animation.clip() != null && animation.clip().source() == source;
    }

    /** On a grid, a drawing is known by its place on the sheet, so no other cell can be a redrawing of it. */
    private Set<Long> foreign(List<ClipFingerprint> kept, int[] successor) {
        Set<Long> foreign = MovedDrawings.hashes(kept, read.clips(), successor);
        Art former = project.art().get(source);
        boolean gridded = !former.missing()
                && Stream.of(former, art)
                        .allMatch(one -> one.clips().get(0).cels().get(0).cell() != null);
        (gridded ? read : old)
                .clips().stream()
                        .filter(clip -> gridded
                                || kept.stream().noneMatch(own -> own.name().equals(clip.name())))
                        .forEach(clip -> foreign.addAll(ClipMatch.hashes(clip.drawings())));
        return foreign;
    }

    /** A name or an fps that has just been given reaches the animations that were kept. */
    private Fighter withNewSettings(Fighter kept, Fighter carried, Set<Integer> leaving) {
        List<Animation> animations = new ArrayList<>(carried.animations());
        Map<Integer, String> wanted = new TreeMap<>();
        for (int i = 0; i < carried.animations().size(); i++) {
            Animation animation = carried.animations().get(i);
            Clip clip =
                    ours(animation) ? art.clip(requireNonNull(animation.clip()).name()) : null;
            if (clip != null && i >= kept.animations().size()) {
                wanted.put(i, clip.name());
            } else if (clip != null) {
                String was = requireNonNull(kept.animations().get(i).clip()).name();
                boolean typed = read.slicing().names().contains(clip.name())
                        && !old.slicing().names().contains(clip.name());
                boolean madeUp =
                        animation.name().equals(was) && !old.slicing().names().contains(was);
                boolean renames = !was.equals(clip.name()) && (typed || madeUp) && !wanted.containsValue(clip.name());
                if (renames) {
                    wanted.put(i, clip.name());
                }
                animations.set(
                        i,
                        withNewFps(animation, clip.fingerprint())
                                .withLoop(
                                        (renames && animation.loop() == Names.loops(animation.name()))
                                                ? ArtImport.loops(clip)
                                                : animation.loop()));
            }
        }
        Set<String> taken = IntStream.range(0, animations.size())
                .filter(i -> !wanted.containsKey(i) && !leaving.contains(i))
                .mapToObj(i -> animations.get(i).name())
                .collect(Collectors.toCollection(HashSet::new));
        Set<AnimationId> outdated = new HashSet<>();
        for (int index : Stream.concat(wanted.keySet().stream(), leaving.stream())
                .distinct()
                .toList()) {
            Animation animation = animations.get(index);
            String name = Names.unique(wanted.getOrDefault(index, animation.name()), taken);
            taken.add(name);
            animations.set(index, animation.withName(name));
            if (leaving.contains(index) || !name.equals(animation.name())) {
                outdated.add(animation.id());
            }
        }
        // A name that is given while cutting says what the row is, so it suggests the stances afresh.
        Map<Stance, AnimationId> stances = new HashMap<>(carried.stances());
        stances.values().removeAll(outdated);
        return carried.withAnimations(animations).withStances(stances);
    }

    private Animation withNewFps(Animation animation, ClipFingerprint clip) {
        double fps = read.slicing().fps();
        return fps == old.slicing().fps()
                ? animation
                : ArtTiming.retimed(
                                animation,
                                ArtTiming.ticks(clip, fps, project.fighter().tickRate()),
                                drawing -> true)
                        .withFps(ArtTiming.nominalFps(clip, fps));
    }

    /** Whether its drawings, and all the work on them, have gone to other animations. */
    private boolean emptied(Animation animation) {
        return ours(animation)
                && art.clip(requireNonNull(animation.clip()).name()) == null
                && animation.workSetAside() == 0
                && animation.frames().isEmpty();
    }

    private Fighter withoutUnusedPrints(Fighter fighter) {
        ArtSource cut = fighter.sources().get(source);
        return fighter.withSource(
                source,
                cut.withClips(cut.clips().stream()
                        .filter(clip -> art.clip(clip.name()) != null
                                || !SourceChange.users(fighter, source, clip).isEmpty())
                        .toList()));
    }
}
