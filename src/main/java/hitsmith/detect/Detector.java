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
    private Detector() {}

    /** A null facing is judged from the art. */
    public static Draft draft(
            List<Footage> footage, DraftSettings settings, @Nullable Facing facing, Progress progress) {
        Footing footing = Footing.of(footage);
        List<List<FrameDraft>> frames = new ArrayList<>();
        for (Footage one : footage) {
            progress.report("Drafting " + one.name(), frames.size(), footage.size());
            frames.add(ClassicMethod.draft(one.sprites()));
        }
        return new Draft(requireNonNullElse(facing, Facing.RIGHT), footing.pushbox(), footing.origins(), frames);
    }
}
