package hitsmith;

import hitsmith.FighterData.Box;
import java.util.List;

/** Keeps fighters apart and within the walls. Every pair is judged before anyone moves, so order gives no one an edge. */
final class Pushboxes {
    private static final int MOST_PASSES = 64;

    private Pushboxes() {}

    static void separate(Fight fight) {
        List<Body> bodies = fight.fighters();
        for (int pass = 1; ; pass++) {
            for (Body body : bodies) {
                Box box = body.pushbox();
                body.x += Math.max(fight.left, Math.min(fight.right - box.w, box.x)) - box.x;
            }
            int[] dx = new int[bodies.size()], dy = new int[bodies.size()];
            boolean crowded = false;
            for (int i = 0; i < bodies.size(); i++) {
                for (int j = i + 1; j < bodies.size(); j++) crowded |= part(fight, bodies.get(i), bodies.get(j), dx, dy);
            }
            if (!crowded || pass == MOST_PASSES) return;
            for (Body body : bodies) {
                body.x += dx[body.index];
                body.y += dy[body.index];
            }
        }
    }

    /** Adds the pushes that would part two fighters. False if they are apart already. */
    private static boolean part(Fight fight, Body first, Body second, int[] dx, int[] dy) {
        if (!first.solid() || !second.solid()) return false;
        if (Math.abs(first.z - second.z) > Math.max(first.data.getInt("depth", 0), second.data.getInt("depth", 0))) return false;
        Box a = first.pushbox(), b = second.pushbox();
        if (!a.overlaps(b)) return false;
        int order = (2 * b.x + b.w) - (2 * a.x + a.w);
        boolean firstOnLeft = order != 0 ? order > 0 : (first.facing > 0) != (first.facing == second.facing && first.y < second.y);
        boolean firstAbove = 2 * a.y + a.h <= 2 * b.y + b.h;
        Box left = firstOnLeft ? a : b, right = firstOnLeft ? b : a;
        int width = left.x + left.w - right.x, height = firstAbove ? a.y + a.h - b.y : b.y + b.h - a.y;
        if (fight.fighters().get(0).data.getBoolean("above") && height < width) {
            dy[(firstAbove ? first : second).index] -= (height + 1) / 2;
            dy[(firstAbove ? second : first).index] += (height + 1) / 2;
        } else {
            dx[(firstOnLeft ? first : second).index] -= right.x + right.w >= fight.right ? width : (width + 1) / 2;
            dx[(firstOnLeft ? second : first).index] += left.x <= fight.left ? width : (width + 1) / 2;
        }
        return true;
    }
}
