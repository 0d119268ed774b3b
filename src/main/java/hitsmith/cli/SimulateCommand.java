package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Exchange;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Runs one exchange.")
final class SimulateCommand implements Runnable {
    /** The values of {@code --guard}. */
    enum Way {
        HIGH,
        LOW
    }

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--move", required = true, paramLabel = "NAME", description = "The attacker's move.")
    private String move = "";

    @Option(names = "--distance", required = true, paramLabel = "PX", description = "Between the two origins.")
    private int distance;

    @Option(
            names = "--then",
            paramLabel = "MOVE",
            description =
                    "Started on the first tick that it may be: by a cancel, or else when the attacker can act. Repeatable.")
    private List<String> then = new ArrayList<>();

    @Option(
            names = "--jump",
            paramLabel = "TICKS",
            description = "The attacker jumps straight up on tick 1, and starts its move so many ticks later.")
    private @Nullable Integer jump;

    @Option(names = "--jump-in", paramLabel = "TICKS", description = "The same, with a jump forward.")
    private @Nullable Integer jumpIn;

    @Option(
            names = "--dummy",
            paramLabel = "stand|crouch|block|MOVE",
            description = "What the dummy does from tick 1. Default: stand.")
    private @Nullable String dummy;

    @Option(
            names = "--guard",
            paramLabel = "high|low",
            description = "How a blocking dummy stands. Default: whichever way is right.")
    private @Nullable Way guard;

    @Option(names = "--answer", paramLabel = "MOVE", description = "The dummy starts it as soon as it leaves stun.")
    private @Nullable String answer;

    @Option(names = "--dummy-jumps", description = "Tick 1 is the first of the dummy's jump, straight up.")
    private boolean dummyJumps;

    @Option(names = "--wall", paramLabel = "PX", description = "A wall that far behind the dummy's pushbox.")
    private @Nullable Integer wall;

    @Option(names = "--delay", paramLabel = "TICKS", description = "The attacker's move starts this many ticks later.")
    private int delay;

    @Option(names = "--dummies", paramLabel = "N", description = "That many dummies in a row. Default: 1.")
    private int dummies = 1;

    @Option(
            names = "--gap",
            paramLabel = "PX",
            description = "From each dummy's origin to the next. Default: a pushbox and a quarter.")
    private @Nullable Integer gap;

    @Option(
            names = "--depth",
            paramLabel = "PX",
            description = "On a belt, the dummies stand that much further from the camera, or nearer if negative.")
    private int depth;

    @Option(names = "--against", paramLabel = "INPUT", description = "The dummy's fighter. Default: the attacker's.")
    private @Nullable Path against;

    @Option(names = "--facing", paramLabel = "right|left", description = "The way the attacker faces. Default: right.")
    private Facing facing = Facing.RIGHT;

    @Option(names = "--trace", description = "Add where each fighter is, and what it shows, on every tick.")
    private boolean trace;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final Console console;

    SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        UsageProblem.unlessWithin("--distance", distance, 0, Limits.COORDINATE);
        UsageProblem.unlessWithin("--wall", wall, 0, Limits.COORDINATE);
        UsageProblem.unlessWithin("--jump", jump, 1, Limits.FRAME_TICKS);
        UsageProblem.unlessWithin("--jump-in", jumpIn, 1, Limits.FRAME_TICKS);
        UsageProblem.unlessWithin(
                "--delay", delay, 0, Limits.FRAME_TICKS - requireNonNullElse(jump, requireNonNullElse(jumpIn, 0)));
        UsageProblem.unlessWithin("--dummies", dummies, 1, Limits.FIGHTERS - 1);
        UsageProblem.unlessWithin("--gap", gap, 0, Limits.COORDINATE);
        UsageProblem.unlessWithin("--depth", depth, -Limits.COORDINATE, Limits.COORDINATE);
        if (jump != null && jumpIn != null) {
            throw new UsageProblem("choose one of --jump and --jump-in");
        }
        MoveSet attacker = new MoveSet(inputs.fighter(console));
        MoveSet defender = inputs.opponent(against, attacker, console);
        if (attacker.fromAbove() && (wall != null || dummyJumps || jump != null || jumpIn != null)) {
            console.warn("seen from above, there are no jumps and no walls");
        }
        if (depth != 0 && attacker.fighter().perspective() == Perspective.SIDE) {
            console.warn("seen from the side, the floor has no depth. --depth is for a fighter whose view is belt");
        }
        Scenario open = Scenario.of(attacker, cues(attacker), defender, dummy(defender), distance)
                .withFacing(facing)
                .withDummies(dummies)
                .withGap(gap)
                .withDepth(depth)
                .withMortal(true);
        Exchange exchange = Exchange.run(wall == null ? open : open.withWall(wall));
        console.print(json ? ExchangeReport.json(exchange, trace).text() : ExchangeReport.text(exchange, trace));
        ExchangeReport.unstarted(exchange).forEach(console::warn);
    }

    private List<Cue> cues(MoveSet attacker) {
        List<Cue> cues = new ArrayList<>();
        Stream.concat(Stream.of(move), then.stream())
                .forEach(name ->
                        cues.add(Cue.of(known(attacker, name, inputs.paths().get(0)))));
        Integer rise = jump != null ? jump : jumpIn;
        cues.set(0, cues.get(0).after(delay + (rise == null ? 0 : rise - 1)));
        if (rise != null) {
            cues.add(0, Cue.jump(jump != null ? 0 : 1));
        }
        return cues;
    }

    private Dummy dummy(MoveSet defender) {
        Path file = requireNonNullElse(against, inputs.paths().get(0));
        String habit = requireNonNullElse(dummy, "stand");
        // Where an animation is named crouch, the flag means that animation and not the posture.
        boolean crouches =
                habit.equals("crouch") && !dummyJumps && defender.fighter().indexOf(habit) < 0;
        boolean plain = crouches || habit.equals("stand") || habit.equals("block");
        return new Dummy(
                dummyJumps ? Dummy.Posture.JUMP : crouches ? Dummy.Posture.CROUCH : Dummy.Posture.STAND,
                guard != null
                        ? Dummy.Blocking.valueOf(guard.name())
                        : habit.equals("block") ? Dummy.Blocking.ANY : Dummy.Blocking.NEVER,
                plain ? AnimationId.NONE : known(defender, habit, file),
                answer == null ? AnimationId.NONE : known(defender, answer, file));
    }

    private static AnimationId known(MoveSet moves, String name, Path file) {
        return moves.fighter().ids().get(Inputs.move(moves.fighter(), name, file));
    }
}
