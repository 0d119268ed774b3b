package hitsmith.export.mugen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.mugen.MugenFormat;
import hitsmith.combat.MoveSet;
import hitsmith.export.Template;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.Physics;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@code .def}, {@code .cmd} and {@code .cns} that make new art a character which can be picked. Each attack is a state with its action's number. */
final class CharacterText {
    private static final List<String> BUTTONS = List.of("x", "y", "z", "a", "b", "c");
    private static final List<String> HELD = List.of("", "holddown", "holdfwd", "holdback");
    private static final List<String> COMMON_COMMANDS = List.of(
            "FF=F, F",
            "BB=B, B",
            "recovery=x+y",
            "holdfwd=/$F",
            "holdback=/$B",
            "holdup=/$U",
            "holddown=/$D",
            "start=s");

    private static final int USUAL_LIFE = 1000;

    /** On a screen 320 wide, a usual character is about this tall. */
    private static final int USUAL_HEIGHT = 90;

    /** A slide loses this share of its speed on each tick, so a speed of that share of a distance covers it. */
    private static final double FRICTION = 0.15;

    private final Fighter fighter;
    private final Map<AnimationId, Integer> numbers;
    private final List<Animation> attacks;

    /** MUGEN's ticks to one of the fighter's. */
    private final double pace;

    CharacterText(Fighter fighter, Map<AnimationId, Integer> numbers) {
        this.fighter = fighter;
        this.numbers = numbers;
        pace = (double) MugenFormat.TICK_RATE / fighter.tickRate();
        attacks = fighter.animations().stream()
                .filter(one ->
                        one.strikes() && numbers.containsKey(one.id()) && !NewActions.forCommonStates(number(one)))
                .toList();
    }

    private int number(Animation animation) {
        return requireNonNull(numbers.get(animation.id()));
    }

    /** The character's own pixels across the screen, chosen so that it is of a usual height beside others. */
    static int screenWidth(Fighter fighter) {
        return 4 * Math.max(20, Math.round(80f * fighter.height() / USUAL_HEIGHT));
    }

    /** The attacks for which no button is left. */
    Stream<Animation> unreachable() {
        return attacks.stream().filter(attack -> slot(attack) >= BUTTONS.size() * HELD.size());
    }

    private int slot(Animation attack) {
        return attacks.stream()
                .filter(other -> other.air() == attack.air())
                .toList()
                .indexOf(attack);
    }

    /** {@code extension} is def, cmd or cns. */
    String text(String extension, String folder) {
        Physics.Speeds speeds = fighter.speeds();
        double unit = pace * FinePoint.UNIT;
        return Template.filled("mugen/character." + extension, slot -> switch (slot) {
                    case "folder" -> folder;
                    case "name" -> NewActions.comment(fighter.name()).replaceAll("[\";]", " ");
                    case "screenWidth" -> plain(screenWidth(fighter));
                    case "screenHeight" -> plain(screenWidth(fighter) * 0.75);
                    case "life" -> plain(requireNonNullElse(fighter.traits().health(), USUAL_LIFE));
                    case "back" ->
                        plain(Math.max(1, -new MoveSet(fighter).pushbox().x()));
                    case "front" ->
                        plain(Math.max(1, new MoveSet(fighter).pushbox().right()));
                    case "height" -> plain(fighter.height());
                    case "halfHeight" -> plain(fighter.height() >> 1);
                    case "walk" -> plain(speeds.walk() / unit);
                    case "run" -> plain(2 * speeds.walk() / unit);
                    case "jump" -> plain(speeds.jump() / unit);
                    case "hop" -> plain(speeds.jump() / unit / 2);
                    case "gravity" -> plain(speeds.gravity() / unit / pace);
                    case "commands" -> commands();
                    case "moves" -> moves();
                    default -> attacks.stream().map(this::state).collect(Collectors.joining());
                })
                .replace("\n", "\r\n");
    }

    private static String plain(double number) {
        return JsonObject.plain(Limits.toThousandth(number));
    }

    private static String commands() {
        return Stream.concat(COMMON_COMMANDS.stream(), BUTTONS.stream().map(button -> button + "=" + button))
                .map(command -> command.split("=", 2))
                .map(command -> "\n[Command]\nname = \"" + command[0] + "\"\ncommand = " + command[1] + "\ntime = "
                        + (command[1].contains(",") ? 10 : 1) + "\n")
                .collect(Collectors.joining());
    }

    /** The first entry that fits is taken, so those that need a direction come first. */
    private String moves() {
        return attacks.stream()
                .filter(attack -> slot(attack) < BUTTONS.size() * HELD.size())
                .sorted(Comparator.comparingInt(attack -> -(slot(attack) / BUTTONS.size())))
                .map(attack -> {
                    String held = HELD.get(slot(attack) / BUTTONS.size());
                    List<String> triggers = Stream.concat(Stream.of("ctrl"), cancelsInto(attack))
                            .toList();
                    return "\n; " + NewActions.comment(attack.name()) + "\n[State -1, " + number(attack)
                            + "]\ntype = ChangeState\nvalue = " + number(attack)
                            + "\ntriggerall = command = \"" + BUTTONS.get(slot(attack) % BUTTONS.size()) + "\""
                            + (held.isEmpty() ? "" : " && command = \"" + held + "\"")
                            + "\ntriggerall = statetype " + (attack.air() ? "=" : "!=") + " A\n"
                            + IntStream.range(0, triggers.size())
                                    .mapToObj(i -> "trigger" + (i + 1) + " = " + triggers.get(i) + "\n")
                                    .collect(Collectors.joining());
                })
                .collect(Collectors.joining());
    }

    private Stream<String> cancelsInto(Animation attack) {
        return attacks.stream()
                .flatMap(from -> IntStream.range(0, from.frames().size())
                        .boxed()
                        .flatMap(frame -> from.frames().get(frame).lanes().cancels().stream()
                                .filter(cancel -> cancel.into().equals(attack.id()))
                                .map(cancel -> "stateno = " + number(from) + " && animelemno(0) = " + (frame + 1)
                                        + switch (cancel.on()) {
                                            case HIT -> " && movehit";
                                            case BLOCK -> " && moveguarded";
                                            case CONTACT -> " && movecontact";
                                            default -> "";
                                        })));
    }

    private String state(Animation attack) {
        String heading = "\n[State " + number(attack) + ", ";
        StringBuilder text = new StringBuilder("\n; " + NewActions.comment(attack.name()) + "\n[Statedef "
                + number(attack) + "]\ntype = " + (attack.air() ? "A" : "S") + "\nmovetype = A\nphysics = "
                + (attack.air() ? "A" : "N\nvelset = 0, 0") + "\nanim = " + number(attack)
                + "\nctrl = 0\nsprpriority = 2\n");
        int[] ticks = NewActions.ticks(attack, fighter.tickRate());
        int struck = 0;
        double speed = 0;
        for (int i = 0; i < ticks.length; i++) {
            Frame frame = attack.frames().get(i);
            String when = "trigger1 = animelem = " + (i + 1) + "\n";
            int hit = frame.live(BoxKind.HIT).stream().mapToInt(Box::hit).min().orElse(struck);
            if (hit != struck) {
                text.append(
                        heading + "hit " + hit + "]\ntype = HitDef\n" + when + hitDef(attack.hit(hit), attack.air()));
            }
            double next = (double) frame.move().x() * fighter.artFacing().sign() / ticks[i];
            if (next != speed) {
                text.append(heading + "move]\ntype = VelSet\n" + when + "x = " + plain(next) + "\n");
            }
            struck = hit;
            speed = next;
        }
        return text + heading + "end]\ntype = ChangeState\ntrigger1 = time >= "
                + IntStream.of(ticks).sum() + "\nvalue = " + (attack.air() ? 50 : 0) + "\nctrl = 1\n";
    }

    private String hitDef(Hit hit, boolean air) {
        Launch launch = hit.launch();
        String slide = plain(-hit.pushback() * FRICTION);
        String flight = launch == null ? slide : plain(-launch.x() / pace) + ", " + plain(launch.y() / pace);
        String guard = switch (hit.guard()) {
            case MID -> "MA";
            case HIGH -> "HA";
            case LOW -> "L";
            default -> "";
        };
        long hitstop = Math.round(hit.hitstop() * pace);
        long hitstun = Math.round(hit.hitstun() * pace);
        long blockstun = Math.round(hit.blockstun() * pace);
        return "attr = " + (air ? "A" : "S") + ", " + (hit.guard() == Guard.THROW ? "NT" : "NA") + "\ndamage = "
                + hit.damage() + ", " + hit.chip()
                + "\nhitflag = " + (hit.guard() == Guard.THROW ? "M-" : "MAF")
                + (guard.isEmpty() ? "" : "\nguardflag = " + guard)
                + "\npausetime = " + hitstop + ", " + hitstop + "\nground.hittime = " + hitstun
                + "\nground.slidetime = " + hitstun + "\nair.hittime = " + hitstun
                + "\nguard.hittime = " + blockstun + "\nguard.ctrltime = " + blockstun + "\nground.velocity = " + flight
                + "\nair.velocity = " + flight + "\nguard.velocity = " + slide
                + "\nfall = " + (hit.knockdown() > 0 ? 1 : 0) + "\n";
    }
}
