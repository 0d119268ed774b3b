import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import hitsmith.*;

public class FightExample {
    final TextureAtlas atlas = new TextureAtlas("NAME/fighter.atlas");
    final FighterData data = FighterData.load(Gdx.files.internal("NAME/data.json"));
    final Fight fight = new Fight(-200, 200); // walls; omit them for an open stage
    final Body hero = fight.add(data, 0, 1), foe = fight.add(data, 50, -1); // x and facing
    float owed;

    /** Call between batch.begin() and batch.end(). */
    public void render(Batch batch, float delta) {
        for (owed += Math.min(delta, 0.25f) * data.tickRate; owed >= 1; owed--) {
            FightInput input = new FightInput().move(Gdx.input.isKeyPressed(Keys.J) ? "MOVE" : null).jump(Gdx.input.isKeyPressed(Keys.UP));
            for (FightContact contact : fight.step(input, new FightInput().guard(FightInput.Guard.ANY))) {
                Gdx.app.log(contact.move, contact.damage + " " + contact.blocked);
            }
        }
        for (Body body : fight.fighters()) FightPainter.draw(batch, atlas, body);
        for (Shot shot : fight.shots()) FightPainter.draw(batch, atlas, shot);
    }
}
