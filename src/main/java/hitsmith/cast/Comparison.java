package hitsmith.cast;

import static java.util.Objects.requireNonNullElse;

import hitsmith.export.report.FrameDataTable;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between two versions of a cast, and what that does to who punishes or defeats whom. */
public record Comparison(List<Change> changes) {
    private static final int MOST_NAMED = 6;

    /** The changes to one move, or to the fighter as a whole, as one line. */
    public record Line(String fighter, @Nullable String animation, String words) {}

    private record Punish(CastTable.Attack by, CastTable.Attack of) {}

    /** Fighters are paired by name, or else by id. Two casts of one are paired whatever they are called. */
    public static Comparison of(List<Member> before, List<Member> after, Progress progress) {
        List<Member> old = before.size() == 1 && after.size() == 1
                ? List.of(new Member(
                        after.get(0).name(), before.get(0).file(), before.get(0).fighter()))
                : before.stream()
                        .map(member -> underLaterName(member, before, after))
                        .toList();
        Map<String, Member> was = old.stream().collect(Collectors.toMap(Member::name, member -> member));
        List<Change> changes = new ArrayList<>(after.parallelStream()
                .flatMap(member -> Optional.ofNullable(was.get(member.name()))
                        .map(earlier -> FighterChanges.of(earlier, member).stream())
                        .orElse(Stream.of(
                                new Change(member.name(), null, "fighter", null, member.name(), "new to the cast"))))
                .toList());
        old.stream()
                .filter(member -> after.stream().noneMatch(other -> other.name().equals(member.name())))
                .forEach(member -> changes.add(
                        new Change(member.name(), null, "fighter", member.name(), null, "removed from the cast")));
        if (!changes.isEmpty()) {
            changes.addAll(KillTable.changes(KillTable.rows(old, progress), KillTable.rows(after, progress)));
            addPunishes(
                    CastTable.rows(
                            old.stream()
                                    .map(member -> withLaterMoveNames(member, after))
                                    .toList(),
                            progress),
                    CastTable.rows(after, progress),
                    changes);
        }
        return new Comparison(List.copyOf(changes));
    }

    private static Member underLaterName(Member member, List<Member> before, List<Member> after) {
        List<Member> renamed = after.stream()
                .filter(later -> later.fighter().id().equals(member.fighter().id())
                        && !member.fighter().id().isEmpty()
                        && before.stream().noneMatch(other -> other.name().equals(later.name())))
                .toList();
        boolean alone = before.stream()
                        .filter(other ->
                                other.fighter().id().equals(member.fighter().id()))
                        .count()
                == 1;
        return alone
                        && renamed.size() == 1
                        && after.stream().noneMatch(later -> later.name().equals(member.name()))
                ? new Member(renamed.get(0).name(), member.file(), member.fighter())
                : member;
    }

    /** Punishes are compared under the new names, so that a rename does not look like a change to them. */
    private static Member withLaterMoveNames(Member member, List<Member> after) {
        return after.stream()
                .filter(later -> later.name().equals(member.name()))
                .findFirst()
                .map(later -> member.with(FighterChanges.underLaterNames(member, later)))
                .orElse(member);
    }

    /** A punish that comes or goes is told of the punisher if that has changed, and otherwise of its victim. */
    private static void addPunishes(List<CastTable.Row> before, List<CastTable.Row> after, List<Change> changes) {
        Set<CastTable.Attack> changed = changes.stream()
                .map(change -> new CastTable.Attack(change.fighter(), requireNonNullElse(change.animation(), "")))
                .collect(Collectors.toSet());
        Map<CastTable.Attack, List<CastTable.Attack>> was =
                before.stream().collect(Collectors.toMap(CastTable.Row::attack, CastTable.Row::punishers));
        Set<CastTable.Attack> lasting = after.stream()
                .map(CastTable.Row::attack)
                .filter(was::containsKey)
                .collect(Collectors.toSet());
        for (CastTable.Row row : after) {
            List<CastTable.Attack> old = was.getOrDefault(row.attack(), row.punishers());
            for (boolean gained : new boolean[] {false, true}) {
                Set<CastTable.Attack> others = new HashSet<>(gained ? old : row.punishers());
                (gained ? row.punishers() : old)
                        .stream()
                                .filter(by -> !others.contains(by) && lasting.contains(by))
                                .forEach(by ->
                                        changes.add(told(new Punish(by, row.attack()), gained, changed.contains(by))));
            }
        }
    }

    private static Change told(Punish punish, boolean gained, boolean ofPunisher) {
        CastTable.Attack subject = ofPunisher ? punish.by() : punish.of();
        String other = (ofPunisher ? punish.of() : punish.by()).words();
        return new Change(
                subject.fighter(),
                subject.move(),
                ofPunisher ? "punishes" : "punishedBy",
                gained ? null : other,
                gained ? other : null,
                (gained ? "now " : "no longer ") + (ofPunisher ? "punishes" : "punished by"));
    }

    /** Such as "startup 4 → 5; no longer punishes monk's sweep; reach +3 px", for each move. */
    public List<Line> lines() {
        return changes.stream()
                .collect(Collectors.groupingBy(
                        Change::fighter,
                        LinkedHashMap::new,
                        Collectors.groupingBy(
                                change -> Optional.ofNullable(change.animation()),
                                LinkedHashMap::new,
                                Collectors.toList())))
                .values()
                .stream()
                .flatMap(moves -> moves.values().stream())
                .map(own -> new Line(own.get(0).fighter(), own.get(0).animation(), words(own)))
                .toList();
    }

    private static String words(List<Change> own) {
        return own.stream()
                .filter(change -> !change.words().isEmpty())
                .collect(Collectors.groupingBy(Change::words, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(same -> {
                    List<Change> all = same.getValue();
                    return !all.get(0).what().startsWith("punishe")
                            ? same.getKey()
                            : same.getKey() + " "
                                    + all.stream()
                                            .limit(MOST_NAMED)
                                            .map(change ->
                                                    String.valueOf(requireNonNullElse(change.from(), change.to())))
                                            .collect(Collectors.joining(", "))
                                    + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "");
                })
                .collect(Collectors.joining("; "));
    }

    public String text() {
        return listed(
                        fighter -> fighter + "\n",
                        line -> "  " + (line.animation() == null ? "" : line.animation() + ": ") + line.words() + "\n")
                .replaceAll("[\\p{Cntrl}&&[^\n]]", " ");
    }

    /** As patch notes, which leave out what only the editor cares about. */
    public String markdown() {
        return new Comparison(changes.stream()
                        .filter(change -> !change.what().equals(Change.EDITING))
                        .toList())
                .listed(
                        fighter -> "\n## " + FrameDataTable.inMarkdown(fighter) + "\n\n",
                        line -> "- "
                                + (line.animation() == null
                                        ? ""
                                        : "**" + FrameDataTable.inMarkdown(line.animation()) + "**: ")
                                + FrameDataTable.inMarkdown(line.words()) + "\n")
                .stripLeading();
    }

    private String listed(UnaryOperator<String> heading, Function<Line, String> item) {
        Set<String> headed = new HashSet<>();
        return changes.isEmpty()
                ? "No changes\n"
                : lines().stream()
                        .map(line ->
                                (headed.add(line.fighter()) ? heading.apply(line.fighter()) : "") + item.apply(line))
                        .collect(Collectors.joining());
    }

    public JsonObject json() {
        return JsonObject.block()
                .put(
                        "changes",
                        changes.stream()
                                .map(change -> JsonObject.line()
                                        .put("fighter", change.fighter())
                                        .put("animation", change.animation())
                                        .putUnlessEmpty("target", change.target())
                                        .put("what", change.what())
                                        .put("from", change.from())
                                        .put("to", change.to()))
                                .toList());
    }
}
