package hitsmith.export.mugen;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Clip;
import hitsmith.art.mugen.AirAction;
import hitsmith.art.mugen.AirFile;
import hitsmith.export.Losses;
import hitsmith.model.Animation;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A character's own {@code .air}, with the project's edits made in it. */
final class OwnAir {
    final AirAction first;
    final AirLines lines;

    /** The animations that are none of its actions. */
    final List<Animation> others = new ArrayList<>();

    private final List<Animation> rearranged = new ArrayList<>();
    private final Set<Integer> edited = new HashSet<>();

    /** Empty unless some animation came from an {@code .air}. */
    static Optional<OwnAir> of(Project project) {
        return project.fighter().animations().stream()
                .flatMap(animation -> action(project, animation).stream())
                .findFirst()
                .map(first -> new OwnAir(project, first));
    }

    private static Optional<AirAction> action(Project project, Animation animation) {
        Clip clip = project.clip(animation);
        return (clip != null
                        && clip.inGame() instanceof AirAction action
                        && animation.mirrorOf() == null
                        && !animation.frames().isEmpty()
                        && animation.frames().stream().allMatch(frame -> project.cel(animation, frame) != null))
                ? Optional.of(action)
                : Optional.empty();
    }

    private OwnAir(Project project, AirAction first) {
        this.first = first;
        lines = new AirLines(first.air().bytes);
        Map<AirAction, ActionEdit> edits = new LinkedHashMap<>();
        // A copy of an animation has the same clip, so the one that has the clip's name is the action.
        for (Animation animation : project.fighter().animations().stream()
                .sorted(Comparator.comparing(one ->
                        one.clip() == null || !one.name().equals(one.clip().name())))
                .toList()) {
            AirAction own = action(project, animation)
                    .filter(action -> action.files().air().equals(first.files().air())
                            && NewActions.numberIn(animation.name()).orElse(action.action().number)
                                    == action.action().number)
                    .orElse(null);
            if (own != null && edited.add(own.action().number)) {
                ActionEdit edit = new ActionEdit(
                        lines,
                        animation,
                        requireNonNull(project.clip(animation)),
                        own.frames(),
                        project.fighter().tickRate());
                edits.put(own, edit);
                if (!edit.inOrder()) {
                    rearranged.add(animation);
                }
            } else if (!animation.frames().isEmpty()) {
                others.add(animation);
            }
        }
        Set<AirFile.Action> changing = edits.entrySet().stream()
                .filter(edit -> !edit.getValue().changesNothing())
                .map(edit -> edit.getKey().frames())
                .collect(Collectors.toSet());
        edits.forEach((own, edit) -> {
            if (!own.action().equals(own.frames()) && changing.contains(own.frames())) {
                // It borrowed the next action's frames, and the two may differ now.
                lines.at(own.action().line).addAll(edit.written());
            } else if (!edit.changesNothing()) {
                edit.apply();
            }
        });
    }

    Set<Integer> numbers() {
        return first.air().actions.stream().map(action -> action.number).collect(Collectors.toSet());
    }

    void warn(Losses losses) {
        losses.add(
                "Frames were added, moved or removed, so check the AnimElem numbers in the states of: ",
                rearranged.stream());
    }
}
