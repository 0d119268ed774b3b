package hitsmith.cli;

import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.FightState;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.MissReason;
import hitsmith.combat.lab.MoveStats;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.json.JsonObject;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An exchange as {@code simulate} prints it. */
final class ExchangeReport {
    /** Contacts of one tick are in the dummies' order, and otherwise as they were applied. */
    private static final Comparator<Contact> ORDER =
            Comparator.comparingInt(Contact::tick).thenComparingInt(Exchange::dummyIn);

    private ExchangeReport() {}

    static JsonObject json(Exchange exchange, boolean traced) {
        return JsonObject.block()
                .put(
                        "contacts",
                        exchange.contacts().stream()
                                .sorted(ORDER)
                                .map(contact -> JsonObject.line()
                                        .put("tick", contact.tick())
                                        .put("by", side(contact))
                                        .put("hit", contact.hit().number())
                                        .put("blocked", contact.blocked())
                                        .put("move", contact.move())
                                        .put("damage", contact.damage())
                                        .put("combo", contact.combo())
                                        .put("counter", contact.counter())
                                        .put("hurtbox", contact.hurtbox())
                                        .put("dummy", Exchange.dummyIn(contact))
                                        .put("health", contact.health())
                                        .putUnlessEmpty("armoured", contact.result() == Contact.Result.ARMOURED))
                                .toList())
                .put("advantage", exchange.advantage())
                .putUnlessEmpty(
                        "trace",
                        ticks(exchange, traced)
                                .map(state -> JsonObject.line()
                                        .put("tick", state.tick())
                                        .put("attacker", place(exchange, state.body(0)))
                                        .put("dummy", place(exchange, state.body(1)))
                                        .putUnlessEmpty(
                                                "dummies",
                                                state.bodies().stream()
                                                        .skip(1)
                                                        .filter(any ->
                                                                state.bodies().size() > 2)
                                                        .map(body -> place(exchange, body))
                                                        .toList()))
                                .toList());
    }

    private static JsonObject place(Exchange exchange, Body body) {
        return JsonObject.line()
                .put("x", body.x() * exchange.scenario().facing().sign())
                .put("y", body.y())
                .putUnlessEmpty("z", exchange.scenario().attacker().fighter().onABelt() ? body.z() : null)
                .put("animation", body.pose().move().name())
                .put("frame", body.pose().frame() + 1);
    }

    /** The state on each tick, with hitstop left out. */
    private static Stream<FightState> ticks(Exchange exchange, boolean traced) {
        List<FightState> states = exchange.states();
        return IntStream.range(1, traced ? states.size() : 0)
                .filter(i -> states.get(i).tick() > states.get(i - 1).tick())
                .mapToObj(states::get);
    }

    static String text(Exchange exchange, boolean traced) {
        boolean several = exchange.scenario().dummies() > 1;
        List<String> headings = new ArrayList<>(List.of("Tick"));
        for (int i = 0; i <= exchange.scenario().dummies(); i++) {
            headings.addAll(
                    exchange.scenario().attacker().fighter().onABelt() ? List.of("x", "y", "z") : List.of("x", "y"));
            headings.addAll(List.of(i == 0 ? "Attacker" : several ? "Dummy " + i : "Dummy", "Frame"));
        }
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        ticks(exchange, traced)
                .forEach(state -> rows.add(Stream.concat(
                                Stream.of(state.tick()),
                                state.bodies().stream()
                                        .flatMap(body -> place(exchange, body).members().values().stream()))
                        .map(String::valueOf)
                        .toList()));
        StringBuilder text = new StringBuilder(traced ? FrameDataTable.aligned(rows) : "");
        for (Contact contact : exchange.contacts().stream().sorted(ORDER).toList()) {
            text.append("Tick " + contact.tick() + ": the " + side(contact) + "'s hit "
                    + contact.hit().number()
                    + (contact.blocked()
                            ? " is blocked"
                            : contact.result() == Contact.Result.ARMOURED ? " meets armour" : " lands")
                    + " (" + (several ? "dummy " + Exchange.dummyIn(contact) + ", " : "") + contact.move() + ", "
                    + contact.damage() + " damage"
                    + (contact.counter() ? ", counter hit" : "")
                    + (contact.combo() > 1 ? ", combo " + contact.combo() : "")
                    + (contact.health() == null
                            ? ""
                            : contact.health() == 0 ? ", defeated" : ", " + contact.health() + " health left")
                    + ")\n");
        }
        return text
                + (exchange.contacts().isEmpty()
                        ? "No contact: " + MissReason.why(exchange.states())
                        : "Advantage: " + MoveStats.signed(exchange.advantage()))
                + "\n";
    }

    private static String side(Contact contact) {
        return contact.by() == 0 ? "attacker" : "dummy";
    }

    /** A warning for each move that was asked for in the wrong place, in the air or on the ground. */
    static List<String> unstarted(Exchange exchange) {
        Scenario scenario = exchange.scenario();
        List<String> warnings = new ArrayList<>();
        for (Cue cue : scenario.cues()) {
            int move = scenario.attacker().indexOf(cue.move());
            if (move >= 0
                    && !exchange.states()
                            .get(exchange.states().size() - 1)
                            .body(0)
                            .defeated()
                    && exchange.inputs().stream().noneMatch(input -> input.move() == move)) {
                warnings.add("'" + scenario.attacker().fighter().nameOf(cue.move()) + "' never started"
                        + (scenario.attacker().startsInTheAir(move)
                                ? ": it starts only in the air. Give --jump a number of ticks within the jump"
                                : ""));
            }
        }
        int opener = scenario.defender().indexOf(scenario.dummy().opener());
        if (opener >= 0
                && scenario.defender().startsInTheAir(opener)
                        != (scenario.dummy().posture() == Dummy.Posture.JUMP)) {
            warnings.add("the dummy's '" + scenario.defender().move(opener).name() + "' never started: it starts only "
                    + (scenario.defender().startsInTheAir(opener) ? "in the air. Add --dummy-jumps" : "on the ground"));
        }
        return warnings;
    }
}
