package hitsmith.model;

import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Expectation;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Changes all that points at an animation: mirrors, cancels, projectiles, stances, pins, encounters and dismissals. */
public final class References {
    private References() {}

    /** Points them at other animations. The animations keep their own ids. */
    public static Fighter redirected(Fighter fighter, UnaryOperator<AnimationId> change) {
        Map<Stance, AnimationId> stances = new HashMap<>(fighter.stances());
        stances.replaceAll((stance, animation) -> change.apply(animation));
        return fighter.withEachAnimation(one -> one.withAllFrames(frame -> frame.withReferences(change)))
                .withStances(stances)
                .withExpectations(fighter.expectations().stream()
                        .map(pinned -> pinned.withOwnMoves(change))
                        .distinct()
                        .toList())
                .withEncounters(fighter.encounters().stream()
                        .map(one -> one.withOwnMoves(change))
                        .toList())
                .withDismissed(fighter.dismissed().stream()
                        .map(one -> one.withAnimation(change.apply(one.animation())))
                        .collect(Collectors.toSet()));
    }

    /** Gives animations other ids, and all that points at them follows. */
    public static Fighter withIds(Fighter fighter, Map<AnimationId, AnimationId> ids) {
        UnaryOperator<AnimationId> change = id -> ids.getOrDefault(id, id);
        return redirected(fighter, change)
                .withEachAnimation(one -> one.withId(change.apply(one.id()))
                        .withMirrorOf(one.mirrorOf() == null ? null : change.apply(one.mirrorOf())));
    }

    /** Pins stay, and fail, so that a person sees that their move has gone. */
    static Fighter removing(Fighter fighter, Collection<Integer> indexes) {
        Set<AnimationId> gone = indexes.stream().map(fighter.ids()::get).collect(Collectors.toCollection(HashSet::new));
        gone.addAll(fighter.animations().stream()
                .filter(one -> one.clip() == null && gone.contains(one.mirrorOf()))
                .map(Animation::id)
                .toList());
        Map<Stance, AnimationId> stances = new HashMap<>(fighter.stances());
        stances.values().removeAll(gone);
        return fighter.withStances(stances)
                .withDismissed(fighter.dismissed().stream()
                        .filter(one -> !gone.contains(one.animation()))
                        .collect(Collectors.toSet()))
                .withAnimations(fighter.animations().stream()
                        .filter(one -> !gone.contains(one.id()))
                        .map(one -> one.withAllFrames(
                                frame -> frame.withReferences(id -> gone.contains(id) ? AnimationId.NONE : id)))
                        .toList());
    }

    /** The animations that a mirror, a cancel, a projectile or a pin points at. */
    public static Set<AnimationId> inUse(Fighter fighter) {
        Set<AnimationId> used = new HashSet<>(fighter.shotAnimations());
        for (Expectation pinned : fighter.expectations()) {
            used.addAll(pinned.moves());
            used.addAll(pinned.against().isEmpty() ? pinned.opponentMoves() : List.of());
        }
        for (Animation animation : fighter.animations()) {
            Optional.ofNullable(animation.mirrorOf()).ifPresent(used::add);
            animation.frames().forEach(frame -> frame.lanes().cancels().forEach(cancel -> used.add(cancel.into())));
        }
        return used;
    }
}
