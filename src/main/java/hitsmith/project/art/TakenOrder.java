package hitsmith.project.art;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Art may come to hold its drawings in the order that a person gave them here, as it does when an export edits it. Each frame is then its own drawing. */
final class TakenOrder {
    private TakenOrder() {}

    static Fighter in(Fighter fighter, int source, ArtSource read, ClipPairing pairing) {
        ArtSource old = fighter.sources().get(source);
        List<ClipFingerprint> prints = new ArrayList<>(old.clips());
        List<Animation> animations = new ArrayList<>(fighter.animations());
        for (int index = 0; index < prints.size() && !pairing.recut(); index++) {
            ClipFingerprint was = prints.get(index);
            ClipFingerprint now = pairing.successor().get(index) < 0
                    ? was
                    : read.clips().get(pairing.successor().get(index));
            List<Integer> users =
                    ClipMatch.sameDrawings(was, now) ? List.of() : SourceChange.users(fighter, source, was);
            Animation animation = users.size() == 1 ? animations.get(users.get(0)) : null;
            if (animation != null
                    && animation.setAside().isEmpty()
                    && animation.frames().stream()
                            .allMatch(frame -> frame.drawing() >= 0
                                    && frame.drawing() < was.present().size())) {
                List<DrawingFingerprint> arranged = animation.frames().stream()
                        .map(frame -> was.present().get(frame.drawing()))
                        .toList();
                if (!arranged.equals(was.present()) && hashes(arranged).equals(hashes(now.drawings()))) {
                    prints.set(index, was.withDrawings(arranged));
                    animations.set(
                            users.get(0),
                            animation.withFrames(IntStream.range(0, arranged.size())
                                    .mapToObj(i -> animation.frames().get(i).withDrawing(i))
                                    .toList()));
                }
            }
        }
        return prints.equals(old.clips())
                ? fighter
                : fighter.withSource(source, old.withClips(prints)).withAnimations(animations);
    }

    private static List<Long> hashes(List<DrawingFingerprint> drawings) {
        return drawings.stream().map(DrawingFingerprint::hash).toList();
    }
}
