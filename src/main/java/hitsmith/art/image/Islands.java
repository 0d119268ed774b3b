package hitsmith.art.image;

import hitsmith.model.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import static java.util.Objects.requireNonNull;

/** Groups of pixels that touch, corners included. */
public final class Islands {
    /** A group's bounds, its number of pixels, and the label that its pixels carry. */
    public record Island(Rect bounds, int pixels, int label) {}

    private Islands() {}

    /** Replaces each 1 in the cells with its island's label, from 2 up. Cells of 0 are empty. */
    public static List<Island> label(int[] cells, int width) {
        int height = cells.length / width;
        List<Island> islands = new ArrayList<>();
        int[] stack = new int[256];
        for (int seed = 0; seed < cells.length; seed++) {
            if (cells[seed] != 1) {
                continue;
            }
            int label = islands.size() + 2;
            Extent extent = new Extent();
            cells[seed] = label;
            stack[0] = seed;
            for (int size = 1; size > 0; ) {
                int at = stack[--size];
                int x = at % width;
                int y = at / width;
                extent.add(x, y);
                stack = size + 8 > stack.length ? Arrays.copyOf(stack, stack.length * 2) : stack;
                for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
                    for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
                        if (cells[row * width + column] == 1) {
                            cells[row * width + column] = label;
                            stack[size++] = row * width + column;
                        }
                    }
                }
            }
            islands.add(new Island(requireNonNull(extent.rect()), extent.count(), label));
        }
        return islands;
    }
}
