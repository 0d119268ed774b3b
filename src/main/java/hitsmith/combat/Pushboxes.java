package hitsmith.combat;

import hitsmith.model.Facing;
import hitsmith.model.geometry.Rect;
import java.util.Arrays;

/** Keeps bodies apart and between the walls. Every pair is judged before anyone moves, so order gives no one an edge. */
final class Pushboxes {
    /** Pushes pass along a row of bodies one neighbour at a time. */
    private static final int MOST_PASSES = 64;

    /** A pushbox as it is moved about, with the pushes of the pass so far. */
    private static final class Place {
        final int index;
        final Body body;
        final Rect start;
        final boolean solid;
        int x;
        int y;
        int dx;
        int dy;

        Place(int index, Body body) {
            this.index = index;
            this.body = body;
            start = body.pushbox();
            solid = body.solid();
            x = start.x();
            y = start.y();
        }

        int right() {
            return x + start.w();
        }

        int bottom() {
            return y + start.h();
        }

        int feet() {
            return body.y() + y - start.y();
        }
    }

    private Pushboxes() {}

    static void separate(Body[] bodies, Arena stage) {
        Place[] places = new Place[bodies.length];
        Arrays.setAll(places, index -> new Place(index, bodies[index]));
        for (int pass = 1; ; pass++) {
            for (Place place : places) {
                place.x = stage.keepInside(place.x + place.dx, place.start.w());
                place.y += place.dy;
                place.dx = 0;
                place.dy = 0;
            }
            if (pass == MOST_PASSES || !judge(places, stage, bodies[0].moves().fromAbove())) {
                break;
            }
        }
        for (Place place : places) {
            bodies[place.index] = place.body.moved(place.x - place.start.x(), place.y - place.start.y());
        }
    }

    /** Works out a pass's pushes, and says whether there are any. In order from the left, each meets only the few that follow it. */
    private static boolean judge(Place[] places, Arena stage, boolean fromAbove) {
        Arrays.sort(places, (a, b) -> Integer.compare(a.x, b.x));
        boolean crowded = false;
        for (int i = 0; i < places.length; i++) {
            Place a = places[i];
            for (int j = i + 1; a.solid && j < places.length && places[j].x < a.right(); j++) {
                Place b = places[j];
                if (b.solid && a.y < b.bottom() && b.y < a.bottom() && level(a.body, b.body)) {
                    part(a.index < b.index ? a : b, a.index < b.index ? b : a, stage, fromAbove);
                    crowded = true;
                }
            }
        }
        return crowded;
    }

    private static boolean level(Body a, Body b) {
        return a.z() == b.z()
                || Math.abs(a.z() - b.z())
                        <= Math.max(
                                a.moves().fighter().depth(), b.moves().fighter().depth());
    }

    private static void part(Place first, Place second, Arena stage, boolean fromAbove) {
        int order = Long.compare((long) second.x + second.right(), (long) first.x + first.right());
        boolean firstOnLeft = order == 0 ? leftOnATie(first, second) : order > 0;
        boolean firstAbove = (long) first.y + first.bottom() <= (long) second.y + second.bottom();
        Place left = firstOnLeft ? first : second;
        Place right = firstOnLeft ? second : first;
        Place upper = firstAbove ? first : second;
        Place lower = firstAbove ? second : first;
        int width = left.right() - right.x;
        int height = upper.bottom() - lower.y;
        // Seen from above, they part along whichever axis is shorter.
        if (fromAbove && height < width) {
            upper.dy -= (height + 1) / 2;
            lower.dy += (height + 1) / 2;
        } else {
            left.dx -= right.right() >= stage.right() ? width : (width + 1) / 2;
            right.dx += left.x <= stage.left() ? width : (width + 1) / 2;
        }
    }

    /** Each backs away from the other. Of two that face one way, the higher goes in front. */
    private static boolean leftOnATie(Place first, Place second) {
        return (first.body.facing() == Facing.RIGHT)
                != (first.body.facing() == second.body.facing() && first.feet() < second.feet());
    }
}
