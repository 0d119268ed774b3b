package hitsmith.project.draft;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Clip;
import hitsmith.detect.AnimationArt;
import hitsmith.detect.BoxingStyle;
import hitsmith.detect.Detector;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.LearnedStyle;
import hitsmith.model.Names;
import hitsmith.model.Physics;
import hitsmith.model.Posture;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.model.References;
import hitsmith.model.Stance;
import hitsmith.model.Words;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes finished work from other files: to keep as it is, or to learn a style from. */
public final class FinishedWork {
    private FinishedWork() {}

    /** Animations that hold any of a person's work replace those of the same names, and count as finished whole. */
    public static Fighter keep(Project project, Fighter given, Path file, Consumer<String> warnings) {
        Fighter finished = withIdsOf(project.fighter(), given);
        List<BoxKind> kinds = new ArrayList<>(project.fighter().kinds());
        finished.kinds().stream()
                .filter(kind -> project.fighter().kinds().stream()
                        .noneMatch(own -> own.key().equals(kind.key())))
                .forEach(kinds::add);
        Fighter fighter = project.fighter()
                .withKinds(kinds)
                .withPerspective(
                        finished.fromAbove()
                                ? Perspective.ABOVE
                                : project.fighter().perspective());
        int kept = 0;
        for (Animation work : finished.animations().stream()
                .filter(one -> one.mirrorOf() == null && one.frames().stream().anyMatch(Frame::handWorked))
                .toList()) {
            int index = indexOf(fighter, work.name());
            if (index < 0) {
                warnings.accept(
                        file + ": the art has no animation named '" + work.name() + "', so its boxes were left out");
                continue;
            }
            Animation own = fighter.animations().get(index);
            Animation merged = FileProblem.blaming(file, () -> "'" + work.name() + "'", () -> kept(project, own, work));
            if (own.frames().stream().anyMatch(Frame::handWorked)
                    && !own.frames().equals(merged.frames())) {
                warnings.accept(file + ": its boxes for '" + work.name() + "' replace those that were set by hand");
            }
            List<Animation> animations = new ArrayList<>(fighter.animations());
            animations.set(index, merged);
            fighter = fighter.withAnimations(animations);
            kept++;
        }
        if (kept == 0) {
            throw new FileProblem(file, "it has no finished boxes for any of: " + String.join(", ", fighter.names()));
        }
        fighter = withStances(withMirrors(fighter, finished), finished).withKindsListed();
        for (Posture posture : finished.postures()) {
            fighter = posture.handWorked() || Postures.named(fighter, posture.name()) == null
                    ? Postures.stored(fighter, posture)
                    : fighter;
        }
        fighter = fighter.physics().equals(Physics.BY_HEIGHT) ? fighter.withPhysics(finished.physics()) : fighter;
        if (finished.pushboxProvenance().settled()
                && !fighter.pushboxProvenance().settled()) {
            fighter = fighter.withPushbox(finished.pushbox()).withPushboxProvenance(Provenance.IMPORTED);
        }
        return fighter.facingProvenance().settled()
                ? fighter
                : fighter.withArtFacing(finished.artFacing()).withFacingProvenance(Provenance.IMPORTED);
    }

    /** Animations are paired by name, so the other file's cancels, mirrors and stances must come to mean this project's. */
    private static Fighter withIdsOf(Fighter own, Fighter finished) {
        Map<AnimationId, AnimationId> ids = new HashMap<>();
        Set<String> taken = own.ids().stream().map(AnimationId::key).collect(Collectors.toCollection(HashSet::new));
        for (Animation work : finished.animations()) {
            int index = indexOf(own, work.name());
            AnimationId id = index >= 0 && !ids.containsValue(own.ids().get(index))
                    ? own.ids().get(index)
                    : new AnimationId(Names.unique(work.name(), taken));
            taken.add(id.key());
            ids.put(work.id(), id);
        }
        return References.withIds(finished, ids);
    }

    private static Fighter withStances(Fighter fighter, Fighter finished) {
        Map<Stance, AnimationId> stances = new HashMap<>(finished.stances());
        stances.values().removeIf(id -> !id.isNone() && fighter.indexOf(id) < 0);
        fighter.stances().forEach(stances::putIfAbsent);
        return fighter.withStances(stances);
    }

    private static Fighter withMirrors(Fighter fighter, Fighter finished) {
        List<Animation> animations = new ArrayList<>(fighter.animations());
        for (Animation mirror : finished.animations()) {
            int index = fighter.indexOf(mirror.name());
            if (mirror.mirrorOf() == null || fighter.indexOf(requireNonNull(mirror.mirrorOf())) < 0) {
                continue;
            }
            if (index < 0) {
                animations.add(mirror.withClip(null));
            } else {
                animations.set(
                        index,
                        animations.get(index).withMirrorOf(mirror.mirrorOf()).withHeading(mirror.heading()));
            }
        }
        return fighter.withAnimations(animations);
    }

    /** An exact name comes first. Strips that Hitsmith exported have their names made safe. */
    private static int indexOf(Fighter fighter, String name) {
        int exact = fighter.indexOf(name);
        return exact >= 0
                ? exact
                : IntStream.range(0, fighter.animations().size())
                        .filter(i -> Stream.of(name, FileNames.safe(name))
                                .anyMatch(fighter.animations().get(i).name()::equalsIgnoreCase))
                        .findFirst()
                        .orElse(-1);
    }

    private static Animation kept(Project project, Animation own, Animation work) {
        Clip clip = project.clip(own);
        // A project's frames name their drawings, so they may be repeated or rearranged.
        boolean named = clip != null
                && work.frames().stream()
                        .allMatch(frame -> frame.drawing() >= 0
                                && frame.drawing() < clip.cels().size());
        if (own.width() != work.width()
                || own.height() != work.height()
                || (!named && own.frames().size() != work.frames().size())) {
            throw new InputProblem("its boxes are for "
                    + Words.count(work.frames().size(), "frame") + " of " + work.width() + "x" + work.height()
                    + ", but the art has " + own.frames().size() + " of " + own.width() + "x" + own.height());
        }
        List<Frame> frames = IntStream.range(0, work.frames().size())
                .mapToObj(i -> imported(work.frames().get(i))
                        .withId((named ? work : own).frames().get(i).id())
                        .withDrawing((named ? work : own).frames().get(i).drawing()))
                .toList();
        Animation kept = own.withFrames(frames)
                .withFps(work.fps())
                .withAttack(work.attack())
                .withTuning(work.tuning())
                .withAir(work.air())
                .withFields(work.fields())
                .withPushbox(work.pushbox())
                .withHeading(work.heading());
        // A file that gives no origin reads as the bottom centre, which is seldom where the feet are.
        return work.origin().equals(work.bottomCentre())
                ? kept
                : kept.withOrigin(work.origin()).withOriginProvenance(Provenance.IMPORTED);
    }

    private static Frame imported(Frame frame) {
        Frame imported = frame.withActive(frame.active(), Provenance.IMPORTED)
                .withTicks(frame.ticks(), Provenance.IMPORTED)
                .withReview(null);
        for (BoxKind kind : BoxKind.FIGHTING) {
            imported = imported.withBoxes(kind, frame.boxes(kind), Provenance.IMPORTED);
        }
        return imported;
    }

    /** Learns from the corrected and accepted frames of each project, which must have some, with their art. */
    public static LearnedStyle styleOf(Map<Path, Project> teachers, Progress progress) {
        List<Detector.Teacher> all = new ArrayList<>();
        teachers.forEach((file, project) -> {
            List<AnimationArt> art = DraftInput.art(project);
            if (art.stream().allMatch(one -> one.lessons().isEmpty())) {
                throw new FileProblem(
                        file,
                        project.hasArt()
                                ? "it has no corrected or accepted frame to learn from"
                                : "it has no art, and nothing can be learned from boxes alone. Give a project whose art is in place");
            }
            all.add(new Detector.Teacher(
                    project.fighter().name(),
                    art,
                    project.fighter().artFacing(),
                    project.fighter().draft().notBody()));
        });
        // The order in which they were named must not matter.
        all.sort(Comparator.comparing(Detector.Teacher::name));
        return Detector.styleOf(all, progress);
    }

    /** Whether the project has a style that another release's detector learned, and that drafts now ignore. */
    public static boolean styleIsStale(Fighter fighter) {
        LearnedStyle like = fighter.draft().like();
        return like != null && !BoxingStyle.understands(like);
    }
}
