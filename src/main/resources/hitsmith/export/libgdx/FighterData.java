package hitsmith;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonValue;

/** A fighter's data.json, checked for a {@link Fight}. It never changes, so fighters of one kind can share it. */
public final class FighterData {
    /** The same data as a {@link HitsmithFighter} takes: pixels from the feet, facing right, y down. */
    public final JsonValue json;
    public final int tickRate;

    public static FighterData load(FileHandle dataJson) {
        return new FighterData(HitsmithFighter.load(dataJson));
    }

    public FighterData(JsonValue json) {
        this.json = HitsmithFighter.checked(json);
        tickRate = json.getInt("tickRate");
        // JsonValue.name is null for an element of an array. Fill it in, because a game is likely to read animation.name.
        for (JsonValue animation : json.get("animations")) animation.name = animation.getString("name");
    }

    /** A box from the fighter's data, placed in a fight. */
    public static final class Box extends HitsmithFighter.Shape {
        public final int hit;
        /** Holds its name, kind and fields. */
        public final JsonValue source;

        /** Places the box with the fighter's feet at x, y. The box is mirrored if way is -1. */
        Box(JsonValue box, int x, int y, int way) {
            super(x + (way > 0 ? box.getInt("x") : -box.getInt("x") - box.getInt("w")), y + box.getInt("y"),
                    box.getInt("w"), box.getInt("h"), box.getInt("radius"),
                    x + box.getInt("x1", 0) * way, y + box.getInt("y1", 0), x + box.getInt("x2", 0) * way, y + box.getInt("y2", 0));
            hit = box.getInt("hit");
            source = box;
        }
    }

    /** A point from the fighter's data, placed in a fight. */
    public static final class Point {
        public final int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }
}
