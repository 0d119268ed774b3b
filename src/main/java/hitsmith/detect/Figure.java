package hitsmith.detect;

import java.util.Arrays;

/** A frame's cells, sorted into body and effects, with the body's centre and thickness. */
final class Figure {
    /** How far around the figure distances are kept, in cells. */
    private static final int HALO = 6;
    /** A step sideways and a step diagonally, in the units of the distance maps. */
    private static final int STRAIGHT = 3;

    private static final int DIAGONAL = 4;
    /** With less of its own colours than this, the fighter has flashed or changed, and all of it is body. */
    private static final float LEAST_BODY = 0.55f;

    final Cells cells;
    final boolean[] body;
    /** The cells that hold anything. */
    final int[] solid;

    final int bodyCount;
    /** Whether it is drawn mostly in colours that the resting fighter lacks. */
    final boolean stranger;

    final float centreX;
    final float centreY;
    private final byte[] depth;
    private final byte[] away;

    Figure(Cells cells, Colours resting) {
        this.cells = cells;
        int[] found = new int[cells.colour.length];
        boolean[] foreign = resting.foreign(cells.colourCounts());
        boolean[] drawn = new boolean[found.length];
        boolean[] own = new boolean[found.length];
        int count = 0;
        int owned = 0;
        for (int i = 0; i < found.length; i++) {
            if (cells.colour[i] != Cells.EMPTY) {
                found[count++] = i;
                drawn[i] = true;
                own[i] = !foreign[cells.colour[i]];
                owned += own[i] ? 1 : 0;
            }
        }
        solid = Arrays.copyOf(found, count);
        // A large smear can hide half of the fighter.
        stranger = owned < (count > 1.4f * Cells.AREA ? 0.5f : 1) * LEAST_BODY * Math.min(Cells.AREA, count);
        body = stranger ? drawn : own;
        bodyCount = stranger ? count : owned;
        depth = distances(body, false, 1);
        away = distances(drawn, true, HALO);
        // Thick parts weigh most, so a limb or a weapon hardly moves the centre.
        double sum = 1e-9;
        double x = 0;
        double y = 0;
        for (int cell : solid) {
            double weight = depth(cell) * depth(cell) * depth(cell);
            sum += weight;
            x += weight * (cell % cells.width + 0.5);
            y += weight * (cells.row(cell) + 0.5);
        }
        centreX = (float) (x / sum);
        centreY = (float) (y / sum);
    }

    /** Each cell's distance to the nearest whose flag equals {@code target}, on a map with a border around it. */
    private byte[] distances(boolean[] flags, boolean target, int border) {
        int w = cells.width + 2 * border;
        byte[] map = new byte[w * (cells.height + 2 * border)];
        byte far = (byte) (target ? STRAIGHT * HALO : 120);
        Arrays.fill(map, target ? far : 0);
        for (int cell : solid) {
            map[(cells.row(cell) + border) * w + cell % cells.width + border] = flags[cell] == target ? 0 : far;
        }
        sweep(map, w + 1, map.length - w - 1, 1, w);
        sweep(map, map.length - w - 2, w, -1, w);
        return map;
    }

    private static void sweep(byte[] map, int from, int end, int way, int w) {
        for (int i = from; i != end; i += way) {
            if (map[i] != 0) {
                int straight = Math.min(map[i - way], map[i - way * w]) + STRAIGHT;
                int diagonal = Math.min(map[i - way * w - 1], map[i - way * w + 1]) + DIAGONAL;
                map[i] = (byte) Math.min(map[i], Math.min(straight, diagonal));
            }
        }
    }

    boolean empty() {
        return solid.length == 0;
    }

    /** How far inside the body a cell is. */
    float depth(int cell) {
        return depth[(cells.row(cell) + 1) * (cells.width + 2) + cell % cells.width + 1] / (float) STRAIGHT;
    }

    /** A cell's place before and below the centre. */
    float ahead(int cell) {
        return cell % cells.width + 0.5f - centreX;
    }

    float below(int cell) {
        return cells.row(cell) + 0.5f - centreY;
    }

    /** How far a place, measured from the centre, is from anything drawn: 0 on it, and 1 when well clear. */
    float clearance(float ahead, float below) {
        int x = (int) (ahead + centreX + HALO + 1) - 1;
        int y = (int) (below + centreY + HALO + 1) - 1;
        int w = cells.width + 2 * HALO;
        return x < 0 || y < 0 || x >= w || y >= cells.height + 2 * HALO
                ? 1
                : away[y * w + x] / (float) (STRAIGHT * HALO);
    }

    /** The clearance from this figure of another's cell, both left where they are in their frames. */
    float clearanceInPlace(Figure other, int cell) {
        return clearance(
                cell % other.cells.width + 0.5f + other.cells.left() - cells.left() - centreX,
                other.cells.row(cell) + 0.5f + other.cells.top() - cells.top() - centreY);
    }

    short colourInPlace(Figure other, int cell) {
        int x = Math.round(cell % other.cells.width + other.cells.left() - cells.left());
        int y = Math.round(other.cells.row(cell) + other.cells.top() - cells.top());
        return x < 0 || y < 0 || x >= cells.width || y >= cells.height
                ? Cells.EMPTY
                : cells.colour[y * cells.width + x];
    }

    /** The share of this figure's cells that the other does not cover. */
    float uncoveredBy(Figure other) {
        int uncovered = 0;
        for (int cell : solid) {
            uncovered += other.clearanceInPlace(this, cell) > 0 ? 1 : 0;
        }
        return (float) uncovered / Math.max(1, solid.length);
    }
}
