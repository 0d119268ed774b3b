package hitsmith.ui.importer;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.art.sheet.GridGuess;
import hitsmith.art.sheet.Sheet;
import hitsmith.io.Progress;
import hitsmith.model.Words;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.paint.Backdrops;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The settings being tried on a sheet, and what they cut it into. */
final class ImportModel {
    /** What one choice of settings gives. {@code problem} is empty when it can be imported. */
    record Preview(
            Sheet sheet,
            Sprite picture,
            ViewOptions.Ground backdrop,
            GridGuess guess,
            Grid grid,
            Slicing slicing,
            Rect size,
            List<Rect> every,
            List<List<Rect>> areas,
            List<Clip> clips,
            String problem) {
        SheetEdits edits() {
            return new SheetEdits(slicing, grid, areas, every);
        }
    }

    final Signal changed = new Signal();
    /** A drag has made the chosen animation. */
    final Signal animated = new Signal();

    private final Path file;
    private final Bitmap original;
    private final LatestResult cutting = new LatestResult();
    private final Slicing start;
    private final Map<String, String> renamed;
    private Slicing slicing;
    private String failure = "";
    private @Nullable Preview preview;
    private final Deque<Slicing> earlier = new ArrayDeque<>();
    private final Deque<Slicing> undone = new ArrayDeque<>();
    private SheetTool tool = SheetTool.ANIMATE;
    private List<String> endings = List.of();
    private int chosen;
    private boolean namesPending;
    private @Nullable Rect following;

    ImportModel(Path file, Bitmap original, Slicing start, Map<String, String> renamed) {
        this.renamed = renamed;
        this.file = file;
        this.original = original;
        this.start = start;
        this.slicing = start;
        change(same -> same);
    }

    Slicing slicing() {
        return slicing;
    }

    /** The settings to import with. */
    Slicing result() {
        return slicing.withGrid(slicing.layout() == Slicing.Layout.ISLANDS ? null : grid());
    }

    /** Whether cancelling would lose picks or names. */
    boolean holdsWork() {
        return !slicing.marks().equals(start.marks())
                || !slicing.picks().equals(start.picks())
                || !slicing.names().equals(start.names());
    }

    /** False while the names have yet to follow a change. */
    boolean ready() {
        return preview != null && !namesPending && problem().isEmpty();
    }

    /** Why the settings cannot be imported; empty if they can. */
    String problem() {
        return failure.isEmpty() && preview != null ? preview.problem() : failure;
    }

    @Nullable
    Preview preview() {
        return preview;
    }

    ViewOptions.Ground backdrop() {
        return preview == null ? ViewOptions.Ground.DARK : preview.backdrop();
    }

    Grid grid() {
        Grid set = slicing.grid();
        return set != null ? set : preview != null ? preview.grid() : Grid.of(original.width(), original.height());
    }

    List<Clip> clips() {
        return preview == null ? List.of() : preview.clips();
    }

    /** The animation that is previewed, named, or being picked. */
    int chosen() {
        return chosen;
    }

    void choose(int animation) {
        chosen = animation;
        changed.fire();
    }

    String name(int animation) {
        String typed = animation < slicing.names().size() ? slicing.names().get(animation) : "";
        String name = !typed.isBlank() || animation >= clips().size()
                ? typed
                : clips().get(animation).name();
        return typed.isBlank() || start.names().contains(typed) ? renamed.getOrDefault(name, name) : name;
    }

    /** "walk: up left down right" names four rows, and after it "slash:" names four in the same way. */
    void rename(int animation, String typed) {
        String[] parts = typed.split(":", 2);
        endings = parts.length < 2 || parts[1].isBlank()
                ? endings
                : List.of(parts[1].strip().split("[\\s,]+", -1));
        List<String> given = parts.length < 2 || endings.isEmpty()
                ? List.of(typed.strip())
                : endings.stream()
                        .map(ending -> parts[0].strip() + "_" + ending)
                        .toList();
        List<String> names = new ArrayList<>(slicing.names());
        names.addAll(Collections.nCopies(Math.max(0, animation + given.size() - names.size()), ""));
        IntStream.range(0, given.size()).forEach(i -> names.set(animation + i, given.get(i)));
        remember();
        slicing = slicing.withNames(names);
        changed.fire();
    }

    SheetTool tool() {
        return tool.needsIslands() && slicing.layout() != Slicing.Layout.ISLANDS ? SheetTool.ANIMATE : tool;
    }

    void use(SheetTool other) {
        tool = other;
        changed.fire();
    }

    /** Does nothing while the last change is still being cut. */
    void edit(Function<SheetEdits, Slicing> edit) {
        Preview shown = preview;
        if (shown != null && shown.slicing().withNames(slicing.names()).equals(slicing)) {
            SheetEdits before = new SheetEdits(slicing, shown.grid(), shown.areas(), shown.every());
            Slicing next = edit.apply(before);
            if (!next.equals(slicing)) {
                remember();
            }
            show(next, before);
        }
    }

    /** What a drag between two pixels would act on. */
    List<Rect> reach(Point from, Point to) {
        return tool() == SheetTool.ANIMATE && preview != null
                ? preview.edits().range(from, to)
                : List.of(new Rect(from.x(), from.y(), 1, 1).union(new Rect(to.x(), to.y(), 1, 1)));
    }

    void drag(Point from, Point to) {
        List<Rect> reach = reach(from, to);
        following = tool() == SheetTool.ANIMATE && !reach.isEmpty() ? reach.get(0) : null;
        edit(edits -> switch (tool()) {
            case ANIMATE -> edits.animate(reach);
            case REGION -> edits.region(reach.get(0).intersection(size()));
            case DROP -> edits.drop(reach.get(0));
            case MERGE -> edits.merge(reach.get(0));
            case SPLIT -> edits.split(from);
        });
        use(tool == SheetTool.REGION ? SheetTool.ANIMATE : tool);
    }

    private void remember() {
        earlier.push(slicing);
        undone.clear();
    }

    boolean canUndo() {
        return !earlier.isEmpty();
    }

    void undo() {
        step(earlier, undone);
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void redo() {
        step(undone, earlier);
    }

    /** Names that have yet to follow a change would be kept on the wrong animations. */
    private void step(Deque<Slicing> from, Deque<Slicing> to) {
        if (!from.isEmpty() && !namesPending) {
            to.push(slicing);
            show(from.pop(), null);
        }
    }

    /** Of the region, with any cell that it ends within. */
    Rect size() {
        return preview == null ? original.area() : preview.size();
    }

    /** The colour that the file has at a pixel of the region. */
    int colourAt(int x, int y) {
        Rect region = requireNonNullElse(slicing.marks().region(), original.area());
        return original.area().contains(region.x() + x, region.y() + y)
                ? original.get(region.x() + x, region.y() + y)
                : 0;
    }

    /** A click picks or unpicks a cell, or else shows the animation that it belongs to. */
    void click(double x, double y) {
        if (tool() == SheetTool.DROP || tool() == SheetTool.SPLIT) {
            drag(new Point((int) x, (int) y), new Point((int) x, (int) y));
            return;
        }
        if (slicing.layout() == Slicing.Layout.PICKED) {
            Grid grid = grid();
            pick(new Point(
                    Math.floorDiv((int) x - grid.marginX(), grid.frameWidth() + grid.spacingX()),
                    Math.floorDiv((int) y - grid.marginY(), grid.frameHeight() + grid.spacingY())));
            return;
        }
        List<List<Rect>> areas = preview == null ? List.of() : preview.areas();
        IntStream.range(0, areas.size())
                .filter(i -> areas.get(i).stream().anyMatch(area -> area.contains(x, y)))
                .findFirst()
                .ifPresent(this::choose);
    }

    private void pick(Point cell) {
        if (cell.x() < 0
                || cell.y() < 0
                || cell.x() >= grid().columns(size().w())
                || cell.y() >= grid().rows(size().h())) {
            return;
        }
        List<List<Point>> picks = new ArrayList<>(slicing.picks());
        chosen = Math.min(chosen, picks.size());
        List<Point> cells = new ArrayList<>(chosen < picks.size() ? picks.remove(chosen) : List.of());
        if (!cells.remove(cell)) {
            cells.add(cell);
        }
        picks.add(chosen, cells);
        picks.removeIf(List::isEmpty);
        change(old -> old.withPicks(picks));
    }

    void change(UnaryOperator<Slicing> change) {
        Slicing next = change.apply(slicing);
        if (!next.equals(slicing)) {
            remember();
        }
        show(next, null);
    }

    /** {@code before} is given when the animations may have changed, so that their names can follow them. */
    private void show(Slicing asked, @Nullable SheetEdits before) {
        slicing = asked;
        namesPending = before != null && !asked.names().isEmpty();
        Preview reusable = preview != null
                        && asked.backdrop().equals(preview.slicing().backdrop())
                        && asked.marks().equals(preview.slicing().marks())
                ? preview
                : null;
        cutting.compute(
                progress -> cut(asked, reusable, before, progress),
                result -> {
                    preview = result;
                    failure = "";
                    slicing = namesPending ? result.slicing() : result.slicing().withNames(slicing.names());
                    namesPending = false;
                    boolean made = following != null;
                    chosen = IntStream.range(0, result.areas().size())
                            .filter(i -> result.areas().get(i).get(0).equals(following))
                            .findFirst()
                            .orElse(chosen);
                    following = null;
                    chosen = Math.min(
                            chosen,
                            Math.max(0, result.clips().size() - (asked.layout() == Slicing.Layout.PICKED ? 0 : 1)));
                    changed.fire();
                    if (made) {
                        animated.fire();
                    }
                },
                words -> {
                    namesPending = false;
                    failure = words;
                    changed.fire();
                });
        changed.fire();
    }

    private Preview cut(Slicing wanted, @Nullable Preview reusable, @Nullable SheetEdits before, Progress progress) {
        Sheet sheet = reusable != null ? reusable.sheet() : Sheet.of(file, original.copy(), wanted);
        Sprite picture = reusable != null ? reusable.picture() : Sprite.of(sheet.image());
        ViewOptions.Ground backdrop = Backdrops.suiting(List.of(picture));
        GridGuess guess = sheet.guess();
        Grid grid = requireNonNullElse(wanted.grid(), guess.best());
        Slicing asked =
                reusable == null && wanted.grid() == null && wanted.layout().byRows() && sheet.gridless()
                        ? wanted.withLayout(Slicing.Layout.ISLANDS)
                        : wanted.layout() == Slicing.Layout.AUTO ? wanted.withLayout(sheet.likelyLayout(grid)) : wanted;
        try {
            asked = before == null ? asked : asked.withNames(before.namesFor(asked, sheet.areas(asked.withGrid(grid))));
            List<Clip> clips =
                    sheet.cut(new ReadContext(asked.withGrid(grid), progress)).clips();
            String empty = asked.layout() == Slicing.Layout.PICKED
                    ? "Click the cells of the first animation, in order, or drag over them."
                    : "These settings give no frames.";
            Slicing plain = asked.withGrid(grid)
                    .withPicks(List.of())
                    .withLayout(asked.layout() == Slicing.Layout.PICKED ? Slicing.Layout.ROWS : asked.layout());
            return new Preview(
                    sheet,
                    picture,
                    backdrop,
                    guess,
                    grid,
                    asked,
                    sheet.covering(grid).area(),
                    sheet.areas(plain).stream().flatMap(List::stream).toList(),
                    sheet.areas(asked.withGrid(grid)),
                    clips,
                    clips.isEmpty() ? empty : "");
        } catch (InputProblem refused) {
            return new Preview(
                    sheet,
                    picture,
                    backdrop,
                    guess,
                    grid,
                    asked,
                    sheet.image().area(),
                    List.of(),
                    List.of(),
                    List.of(),
                    Words.sentence(refused.getMessage()));
        }
    }
}
