package hitsmith.cast;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Names;
import hitsmith.model.References;
import hitsmith.model.Stance;
import hitsmith.model.Tuning;
import hitsmith.model.Words;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.project.Counterparts;
import hitsmith.project.format.HitboxesJson;
import hitsmith.property.Encoding;
import hitsmith.property.Property;
import hitsmith.property.Use;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between two versions of one fighter, taken alone. Every declared property is compared, so a new one needs nothing here. */
final class FighterChanges {
    private static final int MOST_LISTED = 5;

    /** The words that scripts know these changes by, where those are not their keys. */
    private static final Map<String, String> WHAT = Map.of("ticks", "holds", "move", "movement");

    /** One version, with how its values are spelled for comparing. */
    private record Side(Fighter fighter, MoveSet moves, Encoding stored) {
        Side(Fighter fighter, Path file) {
            this(fighter, new MoveSet(fighter), Encoding.project(file));
        }
    }

    private final String name;
    private final Fighter earlier;

    /** The earlier version under today's names, so that a cancel into a move that was renamed is no change. */
    private final Side old;

    private final Side now;
    private final boolean projects;
    private final List<Change> changes = new ArrayList<>();
    private @Nullable String animation;

    private FighterChanges(Member before, Member after) {
        name = after.name();
        // A hitboxes.json holds less than a project, so the two are compared by what games are given.
        projects = Stream.of(before, after)
                .noneMatch(member -> FileNames.extension(member.file()).equals("json"));
        UnaryOperator<Fighter> comparable = fighter -> projects ? fighter : HitboxesJson.asExported(fighter);
        earlier = comparable.apply(before.fighter());
        now = new Side(
                Counterparts.withIdsOf(
                        earlier,
                        projects ? after.fighter() : byNames(comparable.apply(after.fighter()), earlier),
                        projects),
                after.file());
        old = new Side(withNamesOf(now.fighter(), earlier), before.file());
    }

    private static Fighter withNamesOf(Fighter later, Fighter fighter) {
        return fighter.withStancesKept()
                .withEachAnimation(one -> one.withHeading(fighter.fromAbove() ? one.givenHeading() : one.heading())
                        .withName(
                                later.indexOf(one.id()) >= 0
                                        ? later.nameOf(one.id())
                                        : Names.unique(
                                                one.name() + (later.indexOf(one.name()) < 0 ? "" : " (old)"),
                                                later.names())));
    }

    /** Only names say which animation is which. */
    private static Fighter byNames(Fighter fighter, Fighter older) {
        return References.withIds(
                fighter,
                fighter.animations().stream()
                        .collect(Collectors.toMap(
                                Animation::id,
                                one -> older.indexOf(one.name()) < 0
                                        ? new AnimationId("new " + one.name())
                                        : older.ids().get(older.indexOf(one.name())))));
    }

    static List<Change> of(Member before, Member after) {
        if (before.fighter().equals(after.fighter())) {
            return List.of();
        }
        FighterChanges found = new FighterChanges(before, after);
        found.fighter();
        found.animations();
        return found.changes;
    }

    static Fighter underLaterNames(Member before, Member after) {
        return before.fighter().equals(after.fighter())
                ? before.fighter()
                : new FighterChanges(before, after).old.fighter();
    }

    private void add(String what, @Nullable Object from, @Nullable Object to, String words) {
        if (!Objects.equals(from, to)) {
            changes.add(new Change(name, animation, what, from, to, words));
        }
    }

    private void figure(String what, String spoken, Object from, Object to) {
        add(what, from, to, spoken + " " + MoveFigures.said(from) + " → " + MoveFigures.said(to));
    }

    private static <R> String text(Property<R, ?> property, R owner, Encoding encoding) {
        return property.put(JsonObject.line(), owner, encoding).text();
    }

    /** Whether games would be given another value. Animations count by their ids, so a rename changes nothing that points at one. */
    private static <R> boolean differsForGames(Property<R, ?> property, R from, R to) {
        Encoding byId = Encoding.game(id -> id);
        return property.differs(from, to) && !text(property, from, byId).equals(text(property, to, byId));
    }

    /** Adds a change for each property that differs. {@code subject} begins the words, such as "hit 2's ". */
    private <R> void compare(List<? extends Property<R, ?>> properties, R from, R to, String subject) {
        for (Property<R, ?> property : properties) {
            boolean differs = projects
                    ? property.differs(from, to)
                            && !text(property, from, old.stored()).equals(text(property, to, now.stored()))
                    : property.use() != Use.PROJECT && differsForGames(property, from, to);
            if (differs) {
                String was = property.words(from);
                String is = property.words(to);
                String words = was.isEmpty() || is.isEmpty()
                        ? " changed"
                        : was.equals(is) ? " was reviewed or drafted again" : " " + was + " → " + is;
                changes.add(new Change(
                        name,
                        animation,
                        property.key(),
                        value(property, from, old),
                        value(property, to, now),
                        subject + property.label() + words));
            }
        }
    }

    /** A number, a flag or a word stays one. Anything larger is given in words, where it has any. */
    private static <R> @Nullable Object value(Property<R, ?> property, R owner, Side side) {
        Object json = property.json(owner, side.stored());
        if (json instanceof JsonObject || json instanceof Collection<?> || json == null) {
            String words = property.words(owner);
            return words.isEmpty() ? null : words.equals("none") ? "" : words;
        }
        return json;
    }

    private void fighter() {
        Fighter from = earlier;
        Fighter to = now.fighter();
        figure("walk", "walk speed", from.speeds().walk() / 1000.0, to.speeds().walk() / 1000.0);
        figure("jump", "jump speed", from.speeds().jump() / 1000.0, to.speeds().jump() / 1000.0);
        figure(
                "gravity",
                "gravity",
                from.speeds().gravity() / 1000.0,
                to.speeds().gravity() / 1000.0);
        Set<Property<Fighter, ?>> told = new HashSet<>(Set.of(FighterProperties.STANCES));
        if (!from.speeds().equals(to.speeds())) {
            told.add(FighterProperties.PHYSICS);
        }
        if (!projects) {
            figure("pushbox", "pushbox", FighterProperties.PUSHBOX.words(from), FighterProperties.PUSHBOX.words(to));
        }
        compare(
                FighterProperties.TYPE.properties().stream()
                        .filter(property -> !told.contains(property))
                        .toList(),
                from,
                to,
                "");
        compare(List.of(FighterProperties.UNKNOWN_KEYS), from, to, "");
        for (Stance stance : Stance.values()) {
            if (!from.stanceId(stance).equals(to.stanceId(stance))) {
                changes.add(new Change(
                        name,
                        null,
                        FighterProperties.STANCES.key(),
                        stance.key() + ": " + from.nameOf(from.stanceId(stance)),
                        stance.key() + ": " + to.nameOf(to.stanceId(stance)),
                        stance.words() + " stance " + MoveFigures.said(from.nameOf(from.stanceId(stance))) + " → "
                                + MoveFigures.said(to.nameOf(to.stanceId(stance)))));
            }
        }
        if (projects) {
            figure(
                    FighterProperties.SOURCES.key(),
                    "sources of art",
                    from.sources().size(),
                    to.sources().size());
            for (int i = 0; i < Math.min(from.sources().size(), to.sources().size()); i++) {
                compare(
                        ArtSource.TYPE.properties(),
                        // Opening a project brings its reader up to date, which is nobody's change.
                        from.sources()
                                .get(i)
                                .withReaderVersion(to.sources().get(i).readerVersion()),
                        to.sources().get(i),
                        "the art's ");
            }
            if (!from.ids().stream()
                    .filter(to.ids()::contains)
                    .toList()
                    .equals(to.ids().stream().filter(from.ids()::contains).toList())) {
                add("order", from.names(), to.names(), "the animations are in another order");
            }
        }
    }

    private void animations() {
        for (Move move : now.moves().moves()) {
            animation = move.name();
            int index = old.moves().indexOf(move.id());
            if (index < 0) {
                add(
                        "animation",
                        null,
                        move.name(),
                        "new"
                                + (move.frameData().strikes()
                                        ? ", hits on " + move.frameData().firstActive()
                                        : ""));
            } else {
                animation(index, now.moves().indexOf(move.id()));
            }
        }
        for (Animation removed : earlier.animations().stream()
                .filter(one -> now.moves().indexOf(one.id()) < 0)
                .toList()) {
            animation = removed.name();
            add("animation", removed.name(), null, "removed");
        }
    }

    private void animation(int oldIndex, int index) {
        Animation before = earlier.animations().get(oldIndex);
        Animation after = now.fighter().animations().get(index);
        add("name", before.name(), after.name(), "renamed from " + before.name());
        int counted = changes.size();
        MoveFigures.compare(
                        MoveStats.of(old.moves(), oldIndex, old.moves()), MoveStats.of(now.moves(), index, now.moves()))
                .forEach(figure -> changes.add(
                        new Change(name, animation, figure.key(), figure.from(), figure.to(), figure.words())));
        Set<String> told = changes.stream()
                .skip(counted)
                .filter(change -> !change.words().isEmpty())
                .map(Change::what)
                .collect(Collectors.toSet());
        Animation from = played(before, old.fighter());
        Animation to = played(after, now.fighter());
        hits(from, to, told);
        figure("frames", "frames", before.frames().size(), after.frames().size());
        compare(List.of(Tuning.LOOP), before.tuning(), after.tuning(), "");
        compare(
                Animation.TYPE.properties().stream()
                        .filter(property -> !told.contains(property.key()))
                        .toList(),
                projects ? before : before.withHeading(from.heading()),
                projects ? after : after.withHeading(to.heading()),
                "");
        Set<String> changedFrames = frames(from, to, told);
        if (projects) {
            bookkeeping(before, after, changedFrames, changes.size() > counted);
        }
    }

    /** Boxes are compared from the feet, as they fight. */
    private static Animation played(Animation animation, Fighter fighter) {
        return animation
                .asPlayed(fighter)
                .withHeading(fighter.headingOf(animation))
                .transformed(Transform.shift(
                        -animation.origin().x(), -animation.origin().y()));
    }

    /** With one hit, a figure of the move may already have said it. */
    private void hits(Animation before, Animation after, Set<String> told) {
        boolean several = after.hits().size() > 1 || before.hits().size() > 1;
        for (Hit hit : after.hits()) {
            before.hits().stream()
                    .filter(was -> projects
                            ? before.tuning()
                                    .hitId(was.number())
                                    .equals(after.tuning().hitId(hit.number()))
                            : was.number() == hit.number())
                    .forEach(was -> compare(
                            Hit.TYPE.properties().stream()
                                    .filter(property -> several || !told.contains(property.key()))
                                    .toList(),
                            was,
                            hit,
                            several ? "hit " + hit.number() + "'s " : ""));
        }
    }

    /** Returns the ids of the frames that play another way. Holds and lanes are named only where no figure has said it. */
    private Set<String> frames(Animation before, Animation after, Set<String> told) {
        Map<String, Frame> olds = byId(before);
        Set<String> changed = new HashSet<>();
        if (!before.frames().stream()
                .map(Frame::id)
                .filter(byId(after)::containsKey)
                .toList()
                .equals(after.frames().stream()
                        .map(Frame::id)
                        .filter(olds::containsKey)
                        .toList())) {
            add("order", null, true, "its frames are in another order");
        }
        if (before.frames().size() == after.frames().size()) {
            onFrames("frames", "drawings replaced", after, frame -> !olds.containsKey(frame.id()));
        }
        for (Property<Frame, ?> property : Frame.TYPE.properties().stream()
                .filter(one -> one.use() != Use.PROJECT)
                .toList()) {
            Predicate<Frame> differs = frame -> olds.containsKey(frame.id())
                    && differsForGames(property, requireNonNull(olds.get(frame.id())), frame);
            after.frames().stream().filter(differs).forEach(frame -> changed.add(frame.id()));
            if (!MoveFigures.covers(told, property.key())) {
                String what = WHAT.getOrDefault(property.key(), property.key());
                onFrames(what, what + " changed", after, differs);
            }
        }
        return changed;
    }

    /** What only the project holds. It is named on the frames, and for the hits, that play as they did. */
    private void bookkeeping(Animation before, Animation after, Set<String> changedFrames, boolean playsOtherwise) {
        Map<String, Frame> olds = byId(before);
        Point shift = after.origin().plus(-before.origin().x(), -before.origin().y());
        // Frames count their drawings, so other art gives them other numbers.
        boolean sameArt = earlier.sources().equals(now.fighter().sources());
        for (Property<Frame, ?> property : Frame.TYPE.properties().stream()
                .filter(one -> sameArt || !one.equals(Frame.DRAWING))
                .toList()) {
            onFrames(
                    Change.EDITING,
                    property.label()
                            + (property.use() == Use.PROJECT
                                    ? " changed"
                                    : " accepted, drafted again or set while off"),
                    after,
                    frame -> {
                        Frame was = olds.get(frame.id());
                        return was != null
                                && !changedFrames.contains(frame.id())
                                && property.differs(was, frame)
                                && property.differs(was.moved(shift.x(), shift.y()), frame);
                    });
        }
        if (!before.setAside().equals(after.setAside())) {
            changes.add(new Change(
                    name,
                    animation,
                    "setAside",
                    before.setAside().size(),
                    after.setAside().size(),
                    "the frames that are set aside changed"));
        }
        if (!playsOtherwise) {
            compare(Tuning.TYPE.properties(), before.tuning(), after.tuning(), "");
        }
    }

    private static Map<String, Frame> byId(Animation animation) {
        return animation.frames().stream().collect(Collectors.toMap(Frame::id, frame -> frame));
    }

    private void onFrames(String what, String words, Animation after, Predicate<Frame> chosen) {
        List<Integer> frames = IntStream.range(0, after.frames().size())
                .filter(i -> chosen.test(after.frames().get(i)))
                .mapToObj(i -> i + 1)
                .toList();
        if (!frames.isEmpty()) {
            add(
                    what,
                    null,
                    frames,
                    words + " on "
                            + (frames.size() > MOST_LISTED
                                    ? Words.count(frames.size(), "frame")
                                    : (frames.size() == 1 ? "frame " : "frames ")
                                            + frames.stream()
                                                    .map(String::valueOf)
                                                    .collect(Collectors.joining(", "))));
        }
    }
}
