import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import hitsmith.HitsmithLink;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** A small game that was written without Hitsmith, with the README's lines added to its hero. */
public class Game extends ApplicationAdapter {
    static class Hero {
        Animation<Integer> idle = new Animation<>(0.1f, 0);
        Animation<Integer> attack = new Animation<>(0.1f, 0, 1, 2, 3, 4);

        // EXAMPLE
    }

    public static void main(String[] args) {
        new HeadlessApplication(new Game());
    }

    @Override
    public void create() {
        Hero hero = new Hero();
        hero.create();
        hero.link.listener = name -> System.out.println("event " + name);
        swing(hero, 1);
        String next = Gdx.files.local("next").readString();
        for (String text : new String[] {next.substring(0, 900), next}) {
            Gdx.files.local("hero/boxes.json").writeString(text, false);
            LockSupport.parkNanos(400_000_000);
            swing(hero, -1);
        }
        Gdx.app.exit();
    }

    /** The world's y runs up, so a height is printed as its distance below 400. */
    private static void swing(Hero hero, int facing) {
        Rectangle[] enemies = {new Rectangle(155, 200, 10, 100), new Rectangle(156, 200, 10, 100)};
        int[] damage = new int[2];
        Map<Integer, Integer> holds = new LinkedHashMap<>();
        Rectangle box = null;
        Vector2 offset = null;
        hero.idle.getKeyFrame(0, true);
        for (float time = 0; !hero.attack.isAnimationFinished(time); time += 1 / 60f) {
            holds.merge(hero.attack.getKeyFrame(time, false), 1, Integer::sum);
            for (int i = 0; i < 2; i++) damage[i] += hero.damageTo(enemies[i], 100 - 54 * facing, 184, 128 * facing, 128);
            Array<HitsmithLink.Box> boxes = hero.link.boxes("hitboxes");
            offset = box == null ? hero.link.offset() : offset;
            box = box == null && boxes.notEmpty() ? boxes.first().bounds : box;
        }
        System.out.println("heads " + hero.link.boxes("hurtboxes", "head").size + " of " + hero.link.boxes("hurtboxes").size);
        System.out.printf("holds %s, box %.0f,%.0f,%.0f,%.0f, offset %.0f,%.0f, damage %d %d%n",
                holds.entrySet().stream().map(hold -> hold.getKey() + "x" + hold.getValue()).collect(Collectors.joining(" ")),
                box.x, 400 - box.y - box.height, box.width, box.height, offset.x, -offset.y, damage[0], damage[1]);
    }
}
