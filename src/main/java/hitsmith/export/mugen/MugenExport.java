package hitsmith.export.mugen;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.art.mugen.MugenFormat;
import hitsmith.combat.Move;
import hitsmith.export.Bundle;
import hitsmith.export.Target;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Stance;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An {@code .air} and its {@code .sff}. */
public final class MugenExport implements Target {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(\\d{1,9})(?: (.*))?");
    /** The numbers that MUGEN's common states play. */
    private static final Map<Stance, Integer> STANCES =
            Map.of(Stance.IDLE, 0, Stance.WALK, 20, Stance.BLOCK, 130, Stance.HURT, 5000);

    private static final int FIRST_ATTACK = 200;
    private static final int FIRST_OTHER = 10_000;

    @Override
    public String id() {
        return "mugen";
    }

    @Override
    public String title() {
        return "MUGEN 1.1 and Ikemen";
    }

    @Override
    public String summary() {
        return "An .air with the timing and Clsn boxes, and its .sff. Not yet run in MUGEN or Ikemen.";
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        Fighter fighter = project.fighter();
        List<Animation> animations = fighter.animations().stream()
                .filter(animation -> !animation.frames().isEmpty())
                .toList();
        List<Integer> numbers = numbers(fighter.withAnimations(animations));
        SffWriter sprites = new SffWriter();
        String air = IntStream.range(0, animations.size())
                .mapToObj(i -> action(project, animations.get(i), numbers.get(i), sprites))
                .collect(Collectors.joining("\n"));
        List<String> losses = new ArrayList<>(
                List.of(
                        "An .air holds no pushbox, damage, stun, movement, points or projectiles. Set those in the character's .cns.",
                        "The .sff holds only the drawings that the actions show, numbered afresh. For portraits, palettes and the sprites that others' throws call by number, keep the character's own .sff"));
        if (fighter.tickRate() != MugenFormat.TICK_RATE) {
            losses.add("MUGEN runs 60 ticks a second, so the holds were converted from " + fighter.tickRate()
                    + " and rounded.");
        }
        lose(
                losses,
                "At 60 ticks a second these would hold a frame for over " + Limits.FRAME_TICKS
                        + " ticks, and hold it for that long: ",
                animations.stream()
                        .filter(one -> one.frames().stream()
                                .anyMatch(frame -> Timing.tooLong(
                                        1000.0 * frame.ticks() / fighter.tickRate(), MugenFormat.TICK_RATE))));
        lose(
                losses,
                "Clsn boxes are rectangles, so these moves' round boxes became their bounds: ",
                animations.stream().filter(Animation::hasRoundBoxes));
        lose(
                losses,
                "Own pushboxes, your kinds of box, and events are left out of: ",
                animations.stream().filter(Animation::hasExtras));
        lose(
                losses,
                "Guards, launches, cancels, immunity and armour belong in the .cns, and are left out of: ",
                animations.stream().filter(Animation::hasRules));
        lose(
                losses,
                "These have several hits, and each needs a HitDef of its own: ",
                animations.stream().filter(animation -> animation.dealtHits().size() > 1));
        lose(
                losses,
                "These do not loop, so they end on a frame of time -1. End their states by AnimElemTime: ",
                animations.stream().filter(animation -> !animation.loop()));
        return new Bundle(
                List.of(
                        Bundle.Entry.text(folder + "/" + folder + ".air", air.replace("\n", "\r\n")),
                        Bundle.Entry.data(folder + "/" + folder + ".sff", sprites.bytes())),
                losses);
    }

    private static void lose(List<String> losses, String what, Stream<Animation> animations) {
        List<String> names = animations.map(Animation::name).toList();
        if (!names.isEmpty()) {
            losses.add(what + String.join(", ", names) + ".");
        }
    }

    /** A name that starts with a number keeps it. */
    private static List<Integer> numbers(Fighter fighter) {
        List<Animation> animations = fighter.animations();
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int i = 0; i < animations.size(); i++) {
            Matcher name = NUMBERED.matcher(animations.get(i).name());
            if (name.matches() && !numbers.containsValue(Integer.valueOf(name.group(1)))) {
                numbers.put(i, Integer.valueOf(name.group(1)));
            }
        }
        new TreeMap<>(STANCES).forEach((stance, number) -> {
            if (!numbers.containsValue(number)) {
                numbers.putIfAbsent(fighter.stance(stance), number);
            }
        });
        Set<Integer> taken = new HashSet<>(numbers.values());
        return IntStream.range(0, animations.size())
                .mapToObj(i -> numbers.containsKey(i)
                        ? numbers.get(i)
                        : IntStream.iterate(
                                        animations.get(i).dealtHits().isEmpty() ? FIRST_OTHER : FIRST_ATTACK,
                                        number -> number + 10)
                                .filter(taken::add)
                                .findFirst()
                                .orElseThrow())
                .toList();
    }

    private static String action(Project project, Animation animation, int number, SffWriter sprites) {
        Matcher name = NUMBERED.matcher(animation.name());
        String title = name.matches() && name.group(1).equals(String.valueOf(number))
                ? requireNonNullElse(name.group(2), "")
                : animation.name();
        StringBuilder text = new StringBuilder(title.isEmpty() ? "" : "; " + title.replaceAll("\\p{Cntrl}", " ") + "\n")
                .append("[Begin Action " + number + "]\n");
        Facing art = project.fighter().artFacing();
        Point origin = art == Facing.RIGHT
                ? animation.origin()
                : new Point(
                        animation.width() - animation.origin().x(),
                        animation.origin().y());
        int[] ticks = Timing.ticks(
                animation.frames().stream()
                        .mapToDouble(frame ->
                                1000.0 * frame.ticks() / project.fighter().tickRate())
                        .toArray(),
                MugenFormat.TICK_RATE);
        String element = "";
        for (int i = 0; i < ticks.length; i++) {
            Frame frame = animation.frames().get(i);
            Sprite sprite = project.sprite(animation, frame);
            Point image = sprites.add(
                    art == Facing.RIGHT ? sprite : sprite.mirrored(), origin, number % (Short.MAX_VALUE + 1));
            element = boxes("Clsn2", frame.live(BoxKind.HURT), animation, art)
                    + boxes("Clsn1", frame.live(BoxKind.HIT), animation, art) + image.x() + "," + image.y() + ", 0,0, ";
            text.append(element).append(ticks[i]).append('\n');
        }
        // A time of -1 has no length, so the last frame comes once more to be held.
        return text + (animation.loop() ? "" : element + "-1\n");
    }

    /** Both edges are inside a Clsn box. */
    private static String boxes(String kind, List<Box> boxes, Animation animation, Facing art) {
        StringBuilder text = new StringBuilder(boxes.isEmpty() ? "" : kind + ": " + boxes.size() + "\n");
        for (int i = 0; i < boxes.size(); i++) {
            Rect box = Move.local(boxes.get(i).shape(), animation, art).bounds();
            text.append(" " + kind + "[" + i + "] = " + box.x() + ", " + box.y() + ", " + (box.right() - 1) + ", "
                    + (box.bottom() - 1) + "\n");
        }
        return text.toString();
    }
}
