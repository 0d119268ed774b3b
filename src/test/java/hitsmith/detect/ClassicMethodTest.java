package hitsmith.detect;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.model.Box;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassicMethodTest {
    private static Sprite drawn(Rect... extras) {
        Bitmap cell = new Bitmap(64, 64);
        cell.fill(Drawings.BODY, -1);
        Stream.of(extras).forEach(extra -> cell.fill(extra, -1));
        return Sprite.of(cell);
    }

    @Test
    void aRestingSwordIsIgnoredAndTheSameSwordSwungCounts() {
        Rect resting = new Rect(2, 50, 18, 2);
        Rect swung = new Rect(34, 30, 25, 2);
        List<FrameDraft> draft = ClassicMethod.draft(List.of(drawn(resting), drawn(resting), drawn(swung)));
        assertThat(draft).extracting(FrameDraft::hurtboxes).containsOnly(List.of(Box.of(Drawings.BODY)));
        assertThat(draft).extracting(FrameDraft::hitboxes).containsExactly(List.of(), List.of(), List.of(swung));
    }

    @Test
    void strayPixelsAndEmptyFramesGiveNoHitbox() {
        List<FrameDraft> draft = ClassicMethod.draft(
                List.of(drawn(), drawn(new Rect(60, 3, 1, 2), new Rect(50, 60, 1, 1)), Sprite.empty(64, 64)));
        assertThat(draft).noneMatch(FrameDraft::active);
        assertThat(draft.get(2).hurtboxes()).isEmpty();
    }

    @Test
    void everyAnimationStandsOnTheFeetOfIdle() {
        StandingPlace standing = StandingPlace.of(List.of(
                AnimationArt.of("jump", List.of(drawn().placed(64, 64, 5, -9))),
                AnimationArt.of("idle", List.of(drawn()))));
        assertThat(standing.origins()).containsExactly(new Point(27, 56), new Point(27, 56));
        assertThat(standing.pushbox()).isEqualTo(new Rect(-6, -36, 12, 36));
    }
}
