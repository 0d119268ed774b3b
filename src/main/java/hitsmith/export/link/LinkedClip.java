package hitsmith.export.link;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.PlayedClip;
import hitsmith.export.Losses;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.ClipLink;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One animation, with the drawings that the game has for it.
 *
 * @param key the game's name for it, as far as the art tells
 * @param drawings the indexes of the clip's cels that the game's animation shows, in the game's order
 * @param played null for plain art, which the game's script matches by name
 */
record LinkedClip(
        Animation animation,
        String key,
        List<Integer> drawings,
        @Nullable Clip clip,
        @Nullable PlayedClip played) {
    /** The animations that a game of this engine can have. The others are named in {@code losses}. */
    static List<LinkedClip> all(Project project, PlayedClip.@Nullable Engine engine, Losses losses) {
        List<LinkedClip> linked = new ArrayList<>();
        List<Animation> strangers = new ArrayList<>();
        for (Animation animation : project.fighter().animations()) {
            if (!animation.frames().isEmpty()) {
                of(project, animation, engine).ifPresentOrElse(linked::add, () -> strangers.add(animation));
            }
        }
        losses.add(
                "These animations are left out, because the game has none with the same frames: ", strangers.stream());
        return linked;
    }

    private static Optional<LinkedClip> of(Project project, Animation animation, PlayedClip.@Nullable Engine engine) {
        ClipLink link = animation.clip();
        Clip clip = project.clip(animation);
        if (link == null || clip == null) {
            return Optional.of(new LinkedClip(
                            animation,
                            animation.name(),
                            IntStream.range(0, animation.frames().size())
                                    .boxed()
                                    .toList(),
                            null,
                            null))
                    .filter(any -> animation.mirrorOf() == null);
        }
        if (!clip.name().equals(link.name())
                || animation.frames().stream().anyMatch(frame -> project.cel(animation, frame) == null)) {
            return Optional.empty();
        }
        List<Animation> sharing = project.fighter().animations().stream()
                .filter(other -> link.equals(other.clip()))
                .toList();
        List<Integer> whole = IntStream.range(0, clip.cels().size()).boxed().toList();
        if (clip.inGame() instanceof PlayedClip played && played.engine() == engine) {
            // Of a clip's copies and halves, the one that has its name is the game's. One that changes between
            // SpriteFrames animations cannot be followed.
            Animation own = sharing.stream()
                    .filter(other -> other.name().equals(clip.name()))
                    .findFirst()
                    .orElse(sharing.get(0));
            boolean steady = played.sequences().stream()
                            .map(PlayedClip.Player::path)
                            .distinct()
                            .count()
                    == played.sequences().size();
            return Optional.of(new LinkedClip(animation, clip.name(), whole, clip, played))
                    .filter(any -> own.id().equals(animation.id()) && steady);
        }
        // A row of a sheet that was split holds several of the game's animations.
        return Optional.of(
                sharing.size() == 1
                        ? new LinkedClip(animation, clip.name(), whole, clip, null)
                        : new LinkedClip(
                                animation,
                                animation.name(),
                                animation.frames().stream()
                                        .map(Frame::drawing)
                                        .distinct()
                                        .sorted()
                                        .toList(),
                                clip,
                                null));
    }

    /** Which of the game's drawings a frame shows, counted from 0. */
    int drawingOf(int frame) {
        return clip == null
                ? frame
                : drawings.indexOf(animation.frames().get(frame).drawing());
    }

    /** Whether its frames never go back to an earlier drawing. */
    boolean runsForward() {
        return IntStream.range(1, animation.frames().size())
                .allMatch(frame -> drawingOf(frame - 1) <= drawingOf(frame));
    }

    /** Where a drawing's own picture lies on the frame, with the game's shapes. */
    PlayedClip.Moment moment(int drawing) {
        if (played == null) {
            return new PlayedClip.Moment(
                    drawing,
                    clip == null
                            ? new Rect(0, 0, animation.width(), animation.height())
                            : clip.cels().get(drawings.get(drawing)).own(),
                    false,
                    false,
                    Map.of());
        }
        Point root = requireNonNull(requireNonNull(clip).anchor());
        return played.moments().get(drawing).moved(root.x(), root.y());
    }

    /** How long the game shows a drawing; 0 if the art does not say. */
    double seconds(int drawing) {
        return clip == null ? 0 : clip.cels().get(drawings.get(drawing)).millis() / 1000;
    }
}
