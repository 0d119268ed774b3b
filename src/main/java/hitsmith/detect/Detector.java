package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drafts a fighter's boxes by the method that the settings name. */
public final class Detector {
    private static final Tuning TUNING = Tuning.fitted();

    private Detector() {}

    /** A null facing is judged from the art. */
    public static Draft draft(
            List<Footage> footage, DraftSettings settings, @Nullable Facing facing, Progress progress) {
        Footing footing = Footing.of(footage);
        List<List<FrameDraft>> frames = new ArrayList<>();
        if (settings.method() == DraftSettings.Method.CLASSIC || footing.rest() < 0) {
            for (Footage one : footage) {
                progress.report("Drafting " + one.name(), frames.size(), footage.size());
                frames.add(ClassicMethod.draft(one.sprites()));
            }
            return new Draft(requireNonNullElse(facing, Facing.RIGHT), footing.pushbox(), footing.origins(), frames);
        }
        List<Study> studies = studies(footage, footing.rest(), requireNonNullElse(facing, Facing.RIGHT), progress);
        Facing found = facing != null ? facing : AutoMethod.facing(studies);
        if (facing == null && found == Facing.LEFT) {
            studies = studies(footage, footing.rest(), found, progress);
        }
        for (Study study : studies) {
            progress.report("Drafting " + study.footage.name(), footage.size() + frames.size(), 2 * footage.size());
            frames.add(study.figures.isEmpty() ? List.of() : AutoMethod.draft(study, settings, TUNING));
        }
        return new Draft(found, footing.pushbox(), footing.origins(), frames);
    }

    static List<Study> studies(List<Footage> footage, int restIndex, Facing facing, Progress progress) {
        Footage resting = footage.get(restIndex);
        // Only a calm animation's later frames are safe to learn the fighter's colours from.
        boolean calm = NameHint.shift(resting.name()) < 0;
        Rest rest = Rest.of(
                resting.sprites().stream()
                        .filter(sprite -> sprite.bounds() != null)
                        .limit(calm ? Long.MAX_VALUE : 1)
                        .toList(),
                facing);
        List<Study> studies = new ArrayList<>();
        for (Footage one : footage) {
            progress.report("Studying " + one.name(), studies.size(), 2 * footage.size());
            studies.add(new Study(one, rest, facing));
        }
        return studies;
    }
}
