package hitsmith.ui.sandbox;

import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.FightState;
import hitsmith.combat.lab.Meter;
import hitsmith.combat.lab.MissReason;
import hitsmith.combat.lab.MoveStats;
import hitsmith.model.Guard;
import hitsmith.model.Words;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What came of an exchange, in a line. */
final class OutcomeLine {
    private static final int MOST_LISTED = 3;

    private OutcomeLine() {}

    static String of(List<FightState> states, boolean withAdvantage) {
        if (states.size() < 2
                || states.stream()
                        .noneMatch(state ->
                                state.body(0).attacking() || !state.contacts().isEmpty())) {
            return "";
        }
        Meter meter = Meter.of(states);
        String miss = states.get(states.size() - 1).mayYetStrike(0) ? "" : MissReason.why(states);
        boolean dodges = states.stream().anyMatch(state -> state.body(1).attacking())
                && states.stream()
                        .noneMatch(
                                state -> state.body(0).pose().move().frameData().strikes());
        List<Contact> own = meter.contacts().stream()
                .filter(contact -> contact.by() == 0 && contact.target() == 1)
                .toList();
        int combo = own.stream().mapToInt(Contact::combo).max().orElse(0);
        boolean whole = combo > 1 && combo == meter.contacts().size();
        String contacts = whole
                ? "a combo of " + combo + " hits, for "
                        + own.stream().mapToLong(Contact::damage).sum() + " damage"
                : meter.contacts().stream()
                                .limit(MOST_LISTED)
                                .map(contact -> words(contact, states.get(0)))
                                .collect(Collectors.joining(", "))
                        + (meter.contacts().size() > MOST_LISTED ? "…" : "");
        return Words.capitalised(Stream.of(
                        dodges
                                ? (meter.contacts().isEmpty() ? "the dummy's attack misses" : "")
                                : miss.isEmpty() ? "" : "miss: " + miss,
                        broken(own).isEmpty() || !withAdvantage ? contacts : broken(own),
                        meter.advantage() == null || !withAdvantage
                                ? ""
                                : "advantage " + MoveStats.signed(meter.advantage()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · ")));
    }

    private static String words(Contact contact, FightState start) {
        String dummy = start.bodies().size() > 2 ? "dummy " + Exchange.dummyIn(contact) : "dummy";
        return (contact.by() == 0 ? "" : dummy + "'s attack: ") + outcomeWord(contact) + " on tick "
                + (contact.tick() - start.tick())
                + (contact.by() == 0 && start.bodies().size() > 2 ? " (" + dummy + ")" : "");
    }

    static String outcomeWord(Contact contact) {
        return Objects.equals(contact.health(), 0)
                ? "defeat"
                : contact.blocked()
                        ? "blocked"
                        : contact.result() == Contact.Result.ARMOURED
                                ? "hit on armour"
                                : contact.hit().guard() == Guard.THROW
                                        ? "throw"
                                        : contact.counter() ? "counter hit" : "hit";
    }

    private static String broken(List<Contact> own) {
        return IntStream.range(1, own.size())
                .filter(i -> own.get(i).combo() == 1 && own.get(i - 1).combo() > 0)
                .limit(1)
                .mapToObj(
                        i -> "no combo: the dummy can act before " + own.get(i).move())
                .collect(Collectors.joining());
    }
}
