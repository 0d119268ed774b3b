package hitsmith.combat.lab;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a move has besides timing and damage.
 *
 * @param guards of its hits, each once
 * @param immunity armour and invulnerability too
 * @param knockdown the longest of its hits'
 */
public record MoveRules(
        boolean air, List<Guard> guards, List<Window> cancels, List<Window> immunity, boolean launches, int knockdown) {
    /** One run of a lane. {@code into} is the name of a cancel's move, and otherwise empty. */
    public record Window(Lane lane, String into, Lane.Run run) {}

    static MoveRules of(Fighter fighter, Animation animation) {
        List<Hit> hits = animation.dealtHits();
        return new MoveRules(
                animation.air(),
                hits.stream().map(Hit::guard).distinct().toList(),
                windows(fighter, animation, Set.of(Lane.Sort.CANCEL)),
                windows(fighter, animation, Set.of(Lane.Sort.IMMUNITY, Lane.Sort.ARMOUR)),
                hits.stream().anyMatch(hit -> hit.launch() != null),
                hits.stream().mapToInt(Hit::knockdown).max().orElse(0));
    }

    private static List<Window> windows(Fighter fighter, Animation animation, Set<Lane.Sort> sorts) {
        return Lane.of(animation).stream()
                .filter(lane -> sorts.contains(lane.sort()))
                .flatMap(lane -> lane.runs(animation).stream()
                        .map(run -> new Window(
                                lane,
                                lane instanceof Lane.Cancels cancels
                                        ? fighter.nameOf(cancels.cancel().into())
                                        : "",
                                run)))
                .toList();
    }

    public String guardWords() {
        return guards.stream().map(Guard::words).collect(Collectors.joining(", "))
                + (air && !guards.isEmpty() ? " (air)" : "");
    }

    /** The moves that it cancels into. */
    public String cancelWords() {
        return cancels.stream().map(Window::into).distinct().collect(Collectors.joining(", "));
    }

    /** Such as "throw 1-4, armour 5-11", in ticks. */
    public String immunityWords() {
        return immunity.stream()
                .map(window -> (window.lane() instanceof Lane.Immune immune
                                ? immune.threat().word()
                                : window.lane() == Lane.Switch.ARMOUR ? "armour" : "all")
                        + " " + window.run().ticks())
                .collect(Collectors.joining(", "));
    }

    public String knockdownWords() {
        return launches
                ? "launch" + (knockdown > 0 ? ", " + knockdown : "")
                : knockdown > 0 ? String.valueOf(knockdown) : "";
    }
}
