import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonValue;
import hitsmith.HitsmithFighter;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.Stream;

/** Plays script.txt on libGDX's headless backend, whose world has y up. */
public class Run extends ApplicationAdapter {
    private final HitsmithFighter[] fighters = new HitsmithFighter[2];
    private final StringBuilder trace = new StringBuilder();

    public static void main(String[] args) {
        new HeadlessApplication(new Run());
    }

    private static <T> T fake(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    @Override
    public void create() {
        Gdx.gl = Gdx.gl20 = fake(GL20.class, (proxy, method, args) -> method.getReturnType() == int.class ? 1 : null);
        TextureAtlas atlas = new TextureAtlas(Gdx.files.local("hero/fighter.atlas"));
        JsonValue data = HitsmithFighter.load(Gdx.files.local("hero/data.json"));
        for (String line : Gdx.files.local("script.txt").readString().split("\n")) {
            int[] n = Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray();
            for (int i = 0; i < 2; i++) {
                if (n[0] == 1) {
                    step(fighters[i], n[2 + i]);
                    continue;
                }
                fighters[i] = new HitsmithFighter(data);
                fighters[i].scale = n[1];
                fighters[i].y = -n[2];
                fighters[i].x = n[3 + 2 * i];
                fighters[i].facing = n[4 + 2 * i];
            }
            if (n[0] == 1) {
                collide();
                if (n[1] == 1) fighters[0].draw(fake(Batch.class, (proxy, method, args) -> drawn(args)), atlas);
                trace.append('\n');
            }
        }
        Gdx.files.local("trace.txt").writeString(trace.toString().replace(" \n", "\n"), false);
        Gdx.app.exit();
    }

    private void step(HitsmithFighter fighter, int play) {
        if (play >= 0) fighter.play(fighter.data.get("animations").get(play).getString("name"));
        fighter.step();
        fighter.x += fighter.moveX;
        fighter.y += fighter.moveY;
        put(fighter.frame);
        for (Array<Rectangle> boxes : List.of(fighter.hurtboxes(), fighter.hitboxes(), Array.with(fighter.pushbox()))) {
            for (Rectangle box : boxes) put(box.x, -box.y - box.height, box.width, box.height);
        }
        Vector2 hand = fighter.point("hand");
        if (hand != null) put(hand.x, -hand.y);
        for (HitsmithFighter.Launch s : fighter.launches) put(s.x, -s.y, 1000 * s.vx, -1000 * s.vy, -1000 * s.gravity, s.radius, s.hit.getInt("id"));
    }

    private void collide() {
        List<Array<HitsmithFighter.Contact>> found = List.of(fighters[0].contacts(fighters), fighters[1].contacts(fighters));
        for (int i = 0; i < 2; i++) {
            for (HitsmithFighter.Contact contact : found.get(i)) {
                put(i, contact.hit.getInt("id"));
                fighters[i].freeze(contact.hit.getInt("hitstop"));
                contact.target.freeze(contact.hit.getInt("hitstop"));
            }
        }
    }

    /** Nothing is rendered headless, so the region's pixels are put through the quad that the batch was given. */
    private Object drawn(Object[] args) {
        TextureAtlas.AtlasRegion region = (TextureAtlas.AtlasRegion) args[0];
        Pixmap page = new Pixmap(Gdx.files.local("hero/" + region.name + ".png"));
        float across = (float) args[3] / region.getRegionWidth(), down = (float) args[4] / region.getRegionHeight();
        Rectangle all = null;
        for (int y = 0; y < region.getRegionHeight(); y++) {
            for (int x = 0; x < region.getRegionWidth(); x++) {
                if ((page.getPixel(region.getRegionX() + x, region.getRegionY() + y) & 255) == 0) continue;
                Rectangle pixel = new Rectangle((float) args[1] + Math.min(x * across, (x + 1) * across), y * down - (float) args[2] - (float) args[4], Math.abs(across), down);
                all = all == null ? pixel : all.merge(pixel);
            }
        }
        put(all.x, all.y, all.width, all.height);
        return null;
    }

    private void put(float... values) {
        for (float value : values) trace.append(Math.round(value)).append(' ');
    }
}
