package hitsmith.export.mugen;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Sprite;
import hitsmith.art.mugen.MugenFormat;
import hitsmith.art.mugen.States;
import hitsmith.combat.MoveSet;
import hitsmith.model.Animation;
import hitsmith.model.Facing;
import hitsmith.model.Frame;
import hitsmith.model.Stance;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.project.Project;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes actions for animations that no {@code .air} holds yet, and gathers their sprites. */
final class NewActions {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(\\d{1,9})(?: (.*))?");
    private static final int FIRST_ATTACK = 200;
    private static final int FIRST_OTHER = 10_000;

    /** A common state waits for the end of these actions, so they are given one frame, for this long. */
    private static final int BRIEF_TICKS = 2;

    /** An action that the common states play, and the stance that stands in for it. */
    private record Common(Stance stance, boolean brief, List<Integer> numbers) {}

    private static final List<Common> COMMON = List.of(
            new Common(Stance.IDLE, true, List.of(5, 12, 40, 47, 5200, 5210)),
            new Common(Stance.IDLE, false, List.of(170, 180, 5300)),
            new Common(Stance.WALK, false, List.of(21, 100)),
            new Common(Stance.CROUCH, true, List.of(6, 10, 5120)),
            new Common(Stance.JUMP, false, List.of(42, 43, 105)),
            new Common(Stance.FALL, false, List.of(45, 46, 5040)),
            new Common(Stance.BLOCK, true, List.of(120, 122, 140, 142, 150, 152)),
            new Common(Stance.BLOCK, false, List.of(132)),
            new Common(Stance.CROUCH_BLOCK, true, List.of(121, 141, 151)),
            new Common(
                    Stance.HURT,
                    false,
                    List.of(
                            5001, 5002, 5005, 5006, 5007, 5010, 5011, 5012, 5015, 5016, 5017, 5020, 5021, 5022, 5025,
                            5026, 5027)),
            new Common(Stance.LAUNCHED, true, List.of(5030, 5070, 5090)),
            new Common(Stance.DOWN, true, List.of(5080, 5100, 5160, 5170)));

    final SffWriter sprites = new SffWriter();
    final Map<AnimationId, Integer> numbers = new LinkedHashMap<>();

    private final Project project;
    private final List<Animation> animations;
    private final Set<Integer> taken;

    /** A name that starts with a number keeps it, unless that is one of those {@code inUse}. */
    NewActions(Project project, List<Animation> animations, Set<Integer> inUse) {
        this.project = project;
        this.animations = animations;
        taken = new HashSet<>(inUse);
        animations.forEach(animation ->
                numberIn(animation.name()).filter(taken::add).ifPresent(number -> numbers.put(animation.id(), number)));
        new TreeMap<>(States.STANCES)
                .forEach((stance, number) -> animations.stream()
                        .map(Animation::id)
                        .filter(id -> id.equals(project.fighter().stanceId(stance))
                                && !numbers.containsKey(id)
                                && taken.add(number))
                        .forEach(id -> numbers.put(id, number)));
        animations.forEach(animation -> numbers.computeIfAbsent(
                animation.id(),
                any -> IntStream.iterate(
                                animation.dealtHits().isEmpty() ? FIRST_OTHER : FIRST_ATTACK, number -> number + 10)
                        .filter(number -> !forCommonStates(number) && taken.add(number))
                        .findFirst()
                        .orElseThrow()));
    }

    static boolean forCommonStates(int number) {
        return number < FIRST_ATTACK || (number >= 5000 && number < 6000);
    }

    static Optional<Integer> numberIn(String name) {
        return Optional.of(NUMBERED.matcher(name))
                .filter(Matcher::matches)
                .map(found -> Integer.valueOf(found.group(1)));
    }

    /** The holds, at MUGEN's rate. */
    static int[] ticks(Animation animation, int tickRate) {
        return Timing.ticks(
                animation.frames().stream()
                        .mapToDouble(frame -> 1000.0 * frame.ticks() / tickRate)
                        .toArray(),
                MugenFormat.TICK_RATE);
    }

    String text() {
        return animations.stream()
                .map(animation -> {
                    int number = requireNonNull(numbers.get(animation.id()));
                    String title = numberIn(animation.name()).equals(Optional.of(number))
                            ? animation.name().replaceFirst("\\d+ ?", "")
                            : animation.name();
                    return (title.isEmpty() ? "" : "; " + comment(title) + "\n") + action(animation, number);
                })
                .collect(Collectors.joining("\n"));
    }

    static String comment(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }

    /** The actions that the common states play and the fighter has no animation for, each from the stance that the sandbox would show. */
    String standIns() {
        MoveSet moves = new MoveSet(project.fighter());
        Map<Integer, Animation> missing = new TreeMap<>();
        States.STANCES.forEach(
                (stance, number) -> missing.put(number, moves.stance(stance).animation()));
        for (Common common : COMMON) {
            Animation whole = moves.stance(common.stance()).animation();
            common.numbers()
                    .forEach(number -> missing.put(
                            number,
                            common.brief() && !whole.frames().isEmpty()
                                    ? whole.withFrames(List.of(
                                                    whole.frames().get(0).withTicks(BRIEF_TICKS)))
                                            .withLoop(true)
                                    : whole));
        }
        missing.keySet().removeAll(taken);
        missing.values().removeIf(animation -> animation.frames().isEmpty());
        return missing.entrySet().stream()
                .map(action -> "\n; from " + comment(action.getValue().name()) + "\n"
                        + action(action.getValue(), action.getKey()))
                .collect(Collectors.joining());
    }

    /** The select screen shows sprite 9000,0 in its grid, and 9000,1 beside it. */
    void addPortraits() {
        Animation idle = new MoveSet(project.fighter()).stance(Stance.IDLE).animation();
        Sprite sprite = idle.frames().isEmpty()
                ? Sprite.empty(1, 1)
                : facingRight(idle, idle.frames().get(0));
        Rect drawn = sprite.bounds();
        if (drawn != null && !taken.contains(9000)) {
            int side = Math.max(1, 25 * CharacterText.screenWidth(project.fighter()) / 320);
            sprites.put(
                    new Point(9000, 0),
                    sprite.placed(side, side, (side - drawn.w()) / 2 - drawn.x(), -drawn.y()),
                    Point.ZERO);
            sprites.put(new Point(9000, 1), sprite, new Point(drawn.x(), drawn.y()));
        }
    }

    private Sprite facingRight(Animation animation, Frame frame) {
        Sprite sprite = project.sprite(animation, frame);
        return project.fighter().artFacing() == Facing.RIGHT ? sprite : sprite.mirrored();
    }

    private String action(Animation animation, int number) {
        StringBuilder text = new StringBuilder("[Begin Action " + number + "]\n");
        Facing art = project.fighter().artFacing();
        Point origin = art == Facing.RIGHT
                ? animation.origin()
                : new Point(
                        animation.width() - animation.origin().x(),
                        animation.origin().y());
        int[] ticks = ticks(animation, project.fighter().tickRate());
        String element = "";
        for (int i = 0; i < ticks.length; i++) {
            Frame frame = animation.frames().get(i);
            Point image = sprites.add(facingRight(animation, frame), origin, number % (Short.MAX_VALUE + 1));
            element = Clsn.KINDS.stream()
                            .filter(kind -> !frame.live(kind).isEmpty())
                            .flatMap(kind -> Clsn.block(kind, Clsn.boxes(animation, frame, kind, art)).stream())
                            .map(line -> line + "\n")
                            .collect(Collectors.joining())
                    + image.x() + "," + image.y() + ", 0,0, ";
            text.append(element).append(ticks[i]).append('\n');
        }
        // A time of -1 has no length, so the last frame comes once more to be held.
        return text + (animation.loop() ? "" : element + "-1\n");
    }
}
