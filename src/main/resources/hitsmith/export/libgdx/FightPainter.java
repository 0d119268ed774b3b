package hitsmith;

import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.Array;
import hitsmith.FighterData.Box;
import hitsmith.HitsmithFighter.Area;
import java.util.Collections;
import java.util.List;

/** Draws a {@link Fight} in a world with y up, a unit to a pixel and the floor at 0. */
public final class FightPainter {
    private FightPainter() {}

    public static void draw(Batch batch, TextureAtlas atlas, Body body) {
        draw(batch, atlas, body.animation, body.frame, body.x, body.y - body.z, body.facing * body.flip * body.data.getInt("artFacing"));
    }

    /** The atlas is that of the shot's owner. A shot with no animation is not drawn. */
    public static void draw(Batch batch, TextureAtlas atlas, Shot shot) {
        for (JsonValue art : shot.owner.data.get("animations")) {
            if (!art.getString("name").equals(shot.projectile.getString("animation"))) continue;
            int frame = Body.frameAt(art, (art.getBoolean("loop") ? shot.age % art.getInt("total") : shot.age) + 1);
            draw(batch, atlas, art, frame, shot.x(), shot.y() - shot.z, shot.facing * shot.owner.data.getInt("artFacing"));
        }
    }

    /** Call between {@code shapes.begin(ShapeType.Line)} and {@code end()}. */
    public static void drawBoxes(ShapeRenderer shapes, Fight fight) {
        for (Body body : fight.fighters()) {
            outline(shapes, Color.YELLOW, body.z, Collections.singletonList(body.pushbox()));
            outline(shapes, Color.SKY, body.z, body.hurtboxes());
            outline(shapes, Color.RED, body.z, body.hitboxes());
        }
        shapes.setColor(Color.RED);
        for (Shot shot : fight.shots()) shapes.circle(shot.x(), shot.z - shot.y(), shot.projectile.getInt("radius"));
    }

    /** A negative width mirrors the drawing, and leaves the shared region alone. */
    private static void draw(Batch batch, TextureAtlas atlas, JsonValue move, int frame, float x, float y, int way) {
        TextureAtlas.AtlasRegion region = atlas.findRegion(move.getString("image"), frame);
        if (region == null) return;
        batch.draw(region, x + (region.offsetX - move.getInt("originX")) * way, region.offsetY - move.getInt("frameHeight") + move.getInt("originY") - y,
                region.packedWidth * way, region.packedHeight);
    }

    private static void outline(ShapeRenderer shapes, Color colour, int z, List<Box> boxes) {
        Array<Area> areas = new Array<>();
        for (Box box : boxes) {
            Area area = new Area();
            area.set(box.x, z - box.y - box.h, box.w, box.h);
            area.radius = box.radius;
            area.x1 = box.x1;
            area.y1 = z - box.y1;
            area.x2 = box.x2;
            area.y2 = z - box.y2;
            areas.add(area);
        }
        HitsmithFighter.outline(shapes, colour, areas);
    }
}
