package hitsmith.cast;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.Matchup;
import hitsmith.combat.lab.MoveStats;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.Progress;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every attack of a cast, with who can punish it. */
public final class CastTable {
    public static final List<String> HEADINGS = List.of(
            "Fighter",
            "Move",
            "Hits on",
            "Active",
            "Recovery",
            "On hit",
            "On block",
            "Damage",
            "Reach",
            "Guard",
            "Punished by");

    /** One fighter's attack. */
    public record Attack(String fighter, String move) {
        public String words() {
            return fighter + "'s " + move;
        }
    }

    /** The figures are against the fighter itself. Each fighter's punishers come together, the fastest first. */
    public record Row(Member member, MoveStats stats, List<Attack> punishers) {
        public Attack attack() {
            return new Attack(member.name(), stats.name());
        }

        /** In the order of the headings. Each fighter that can punish is named with its fastest way. */
        public List<String> cells() {
            Set<String> named = new HashSet<>();
            return Stream.of(
                            member.name(),
                            stats.name(),
                            stats.data().firstActive(),
                            stats.data().activeRuns(),
                            stats.data().recovery(),
                            MoveStats.signed(stats.onHit()),
                            MoveStats.signed(stats.onBlock()),
                            stats.damage(),
                            stats.reach(),
                            stats.rules().guardWords(),
                            punishers.isEmpty()
                                    ? "-"
                                    : punishers.stream()
                                            .filter(one -> named.add(one.fighter()))
                                            .map(Attack::words)
                                            .collect(Collectors.joining(", ")))
                    .map(String::valueOf)
                    .toList();
        }
    }

    private CastTable() {}

    /** The headings and the rows, without what only a duel has, and without contact damage, which is no move. */
    public static List<List<String>> forAction(List<Row> rows) {
        return Stream.concat(
                        Stream.of(HEADINGS),
                        rows.stream()
                                .filter(row -> !row.member()
                                        .fighter()
                                        .animations()
                                        .get(row.stats().index())
                                        .hurtsOnContact())
                                .map(Row::cells))
                .map(cells -> IntStream.range(0, cells.size())
                        .filter(i -> !FrameDataTable.OF_DUELS.contains(HEADINGS.get(i)))
                        .mapToObj(cells::get)
                        .toList())
                .toList();
    }

    public static List<Row> rows(List<Member> cast, Progress progress) {
        return Measuring.each(cast, progress, (own, sets) -> {
                    MoveSet moves = sets.get(own);
                    return moves.attacks().stream()
                            .map(move -> new Row(
                                    cast.get(own),
                                    MoveStats.of(moves, move, moves),
                                    IntStream.range(0, cast.size())
                                            .filter(other -> sets.get(other).fromAbove() == moves.fromAbove())
                                            .boxed()
                                            .flatMap(other -> Matchup.punishers(moves, move, sets.get(other)).stream()
                                                    .map(answer -> new Attack(
                                                            cast.get(other).name(),
                                                            sets.get(other)
                                                                    .move(answer)
                                                                    .name())))
                                            .toList()));
                })
                .toList();
    }
}
