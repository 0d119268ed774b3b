package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.model.Animation;
import hitsmith.model.Cancel;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Names;
import hitsmith.model.References;
import hitsmith.model.geometry.Point;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.Join;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes one animation of several. Their feet are lined up, and their art is still followed. */
public final class Joining {
    private Joining() {}

    /** The result has the first one's name and place. */
    public static Project join(Project project, List<Integer> indexes) {
        List<Animation> parts =
                indexes.stream().map(project.fighter().animations()::get).toList();
        parts.forEach(part -> requireJoinable(project, part, parts.get(0)));
        Animation first = parts.get(0);
        if (parts.stream().allMatch(part -> Objects.equals(part.clip(), first.clip()))) {
            if (first.clip() != null
                    && parts.stream().anyMatch(part -> !part.origin().equals(first.origin()))) {
                throw new InputProblem(
                        "these animations show the same art, but have different origins. Give them the same origin first");
            }
            return replacing(project, indexes, joined(first, parts, part -> 0));
        }
        Point feet = new Point(
                parts.stream().mapToInt(part -> part.origin().x()).max().orElseThrow(),
                parts.stream().mapToInt(part -> part.origin().y()).max().orElseThrow());
        Function<Animation, Join.Part> placed = part -> new Join.Part(
                requireNonNull(part.clip()).name(),
                feet.plus(-part.origin().x(), -part.origin().y()));
        List<Join.Part> clips = parts.stream().map(placed).distinct().toList();
        int source = requireNonNull(first.clip()).source();
        ArtSource old = project.fighter().sources().get(source);
        Join join = new Join(
                Names.unique(
                        clips.stream().map(Join.Part::clip).collect(Collectors.joining(" + ")),
                        old.clips().stream().map(ClipFingerprint::name).toList()),
                clips);
        Art art = project.art().get(source).with(join);
        Clip clip = requireNonNull(art.clip(join.name()));
        ArtSource grown = old.withSlicing(
                        old.slicing().withJoins(plus(old.slicing().joins(), join)))
                .withClips(plus(old.clips(), clip.fingerprint()));
        Animation joined = joined(
                first.withClip(new ClipLink(source, join.name()))
                        .withWidth(clip.width())
                        .withHeight(clip.height())
                        .correctOrigin(feet),
                parts,
                part -> clips.subList(0, clips.indexOf(placed.apply(part))).stream()
                        .mapToInt(earlier ->
                                requireNonNull(art.clip(earlier.clip())).cels().size())
                        .sum());
        return replacing(
                project.withArt(source, art).with(project.fighter().withSource(source, grown)), indexes, joined);
    }

    private static void requireJoinable(Project project, Animation part, Animation first) {
        String name = "'" + part.name() + "'";
        if (part.mirrorOf() != null) {
            throw new InputProblem(name + " is a mirror. Join its source, and mirror that");
        }
        if (project.lacksArt(part) || part.workSetAside() > 0) {
            throw new InputProblem(
                    name + " is waiting for art. Bring that back, or discard the work that is set aside");
        }
        ClipLink own = part.clip();
        ClipLink other = first.clip();
        if ((own == null || other == null) ? !Objects.equals(own, other) : own.source() != other.source()) {
            throw new InputProblem(
                    name + " and '" + first.name()
                            + "' come from art that was added separately. Open those files together, or as a folder, to join them");
        }
    }

    /** Each part's hits stay hits of their own. */
    private static Animation joined(Animation start, List<Animation> parts, ToIntFunction<Animation> firstDrawing) {
        List<Frame> frames = new ArrayList<>();
        List<Hit> hits = new ArrayList<>();
        Map<String, String> fields = new HashMap<>();
        int lastHit = 0;
        for (Animation part : parts) {
            int after = lastHit;
            Animation renumbered = part.withHitNumbers(id -> id + after);
            for (Frame frame : renumbered.frames()) {
                frames.add(frame.moved(
                                start.origin().x() - part.origin().x(),
                                start.origin().y() - part.origin().y())
                        .correctTicks(frame.ticks())
                        .withPushbox(part.ownPushbox(frame))
                        .withDrawing(
                                frame.drawing() == Frame.NO_DRAWING
                                        ? Frame.NO_DRAWING
                                        : frame.drawing() + firstDrawing.applyAsInt(part)));
            }
            hits.addAll(
                    part.tuning().stunFollows() == start.tuning().stunFollows()
                            ? renumbered.hits()
                            : renumbered.withStunKept().hits());
            part.fields().forEach(fields::putIfAbsent);
            lastHit = Stream.concat(hits.stream(), renumbered.dealtHits().stream())
                    .mapToInt(Hit::number)
                    .reduce(after, Math::max);
        }
        return start.withSetAside(List.of())
                .withFrames(frames)
                .withHits(hits)
                .withFields(fields)
                .withPushbox(null)
                .withAttack(parts.stream().anyMatch(Animation::strikes) ? Boolean.TRUE : start.attack());
    }

    /** Whatever pointed at a part now points at the whole, so no cancel or pin from outside is lost. */
    private static Project replacing(Project project, List<Integer> indexes, Animation joined) {
        List<Animation> animations = new ArrayList<>(project.fighter().animations());
        Set<AnimationId> parts =
                indexes.stream().map(index -> animations.get(index).id()).collect(Collectors.toSet());
        // A cancel from one part into another has nothing left to do, and would become a cancel into itself.
        Predicate<Cancel> within =
                cancel -> parts.contains(cancel.into()) && !cancel.into().equals(joined.id());
        animations.set(
                indexes.get(0),
                joined.withEachFrame(frame -> frame.withLanes(lanes -> lanes.withCancels(
                        lanes.cancels().stream().filter(within.negate()).toList()))));
        return project.with(References.redirected(
                        project.fighter().withAnimations(animations), id -> parts.contains(id) ? joined.id() : id)
                .withoutAnimations(indexes.subList(1, indexes.size())));
    }

    private static <T> List<T> plus(List<T> list, T item) {
        return Stream.concat(list.stream(), Stream.of(item)).toList();
    }
}
