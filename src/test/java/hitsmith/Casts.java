package hitsmith;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Expectation;
import java.nio.file.Path;
import java.util.List;

/** Made-up rosters. */
public final class Casts {
    public static final List<String> NAMES = List.of("ann", "bo", "cy");

    private Casts() {}

    /** Each has a jab that hits on tick 5, and a sweep that is -5 on block. Ann expects Bo's jab to punish her sweep. */
    public static Path ofThree(Path folder) {
        Animation sweep = Fighters.move("sweep", Fighters.rest(8), Fighters.strike(2, 1), Fighters.rest(18))
                .withHit(Hit.plain(1, 10, 16, 14, 12, 0));
        Fighter each = Fighters.with(Fighters.jab(), sweep);
        Expectation punished = new Expectation(
                Expectation.Question.PUNISH,
                List.of(Cue.of(new AnimationId("sweep"))),
                folder.resolve("bo.hitsmith").toString(),
                Dummy.BLOCKS.withAnswer(new AnimationId("jab")),
                20,
                null,
                "",
                "punished");
        NAMES.forEach(name -> Fighters.save(
                name.equals("ann") ? each.withName(name).expecting(punished) : each.withName(name),
                folder.resolve(name + ".hitsmith")));
        return folder;
    }
}
