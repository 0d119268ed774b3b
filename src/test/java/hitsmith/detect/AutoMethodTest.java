package hitsmith.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hitsmith.Drawings;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutoMethodTest {
    private static final Project KNIGHT = Drawings.released("knight");
    private static final Project MONK = Drawings.released("monk");
    private static final int SLASH = KNIGHT.fighter().indexOf("slash");

    private static List<AnimationArt> art(UnaryOperator<Sprite> change) {
        return KNIGHT.fighter().animations().stream()
                .map(animation -> AnimationArt.of(
                        animation.name(),
                        KNIGHT.sprites(animation).stream().map(change).toList()))
                .toList();
    }

    private static Draft draft(List<AnimationArt> art, DraftSettings settings) {
        return new Detector(art, settings).draft(null, Progress.NONE);
    }

    private static Draft draft(UnaryOperator<Sprite> change) {
        return draft(art(change), DraftSettings.STANDARD);
    }

    private static Sprite resampled(Sprite sprite, double scale, boolean mirrored) {
        Bitmap image = new Bitmap((int) (sprite.width() * scale), (int) (sprite.height() * scale));
        Arrays.setAll(
                image.argb(),
                i -> sprite.get(
                        (int) ((mirrored ? image.width() - 1 - i % image.width() : i % image.width()) / scale),
                        (int) (Math.floorDiv(i, image.width()) / scale)));
        return Sprite.of(image);
    }

    private static int firstActive(List<FrameDraft> frames) {
        return frames.stream().map(FrameDraft::active).toList().indexOf(true);
    }

    @Test
    void theStrikeIsToldFromItsWindUpAndEveryFrameHasACandidate() {
        List<FrameDraft> slash = draft(sprite -> sprite).frames().get(SLASH);
        assertThat(firstActive(slash)).isEqualTo(3);
        assertThat(slash.get(6).active()).isFalse();
        assertThat(slash).allMatch(frame -> !frame.hitboxes().isEmpty());
        assertThat(Shape.around(Box.rects(slash.get(3).hurtboxes())).right())
                .as("the smear is not body")
                .isLessThan(95);
        assertThat(Shape.around(slash.get(3).hitboxes()).right()).isBetween(110, 120);
    }

    @Test
    void separateStrikesGetSeparateHitIds() {
        assertThat(draft(sprite -> sprite).frames().get(KNIGHT.fighter().indexOf("flurry")).stream()
                        .filter(FrameDraft::active)
                        .map(FrameDraft::hit)
                        .distinct())
                .containsExactly(1, 2, 3);
    }

    @Test
    void artThatFacesLeftIsRecognisedAndGetsTheMirroredDraft() {
        Draft right = draft(sprite -> sprite);
        Draft left = draft(sprite -> resampled(sprite, 1, true));
        assertThat(List.of(right.facing(), left.facing())).containsExactly(Facing.RIGHT, Facing.LEFT);
        UnaryOperator<List<Rect>> mirror =
                boxes -> boxes.stream().map(box -> box.mirroredAbout(64)).toList();
        assertThat(left.frames().stream()
                        .flatMap(List::stream)
                        .map(frame -> new FrameDraft(
                                IntStream.range(0, frame.hurtboxes().size())
                                        .mapToObj(i -> frame.hurtboxes()
                                                .get(i)
                                                .withShape(mirror.apply(Box.rects(frame.hurtboxes()))
                                                        .get(i)))
                                        .toList(),
                                "",
                                mirror.apply(frame.hitboxes()),
                                frame.active(),
                                frame.hit(),
                                frame.doubt())))
                .isEqualTo(right.frames().stream().flatMap(List::stream).toList());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2, 8})
    void theDraftDoesNotDependOnScale(double scale) {
        List<FrameDraft> usual = draft(sprite -> sprite).frames().get(SLASH);
        List<FrameDraft> scaled =
                draft(sprite -> resampled(sprite, scale, false)).frames().get(SLASH);
        assertThat(firstActive(scaled)).isEqualTo(firstActive(usual));
        Rect box = Shape.around(usual.get(3).hitboxes());
        Rect expected = new Rect(
                (int) (box.x() * scale), (int) (box.y() * scale), (int) (box.w() * scale), (int) (box.h() * scale));
        assertThat(Regions.overlap(
                        List.of(expected), List.of(Shape.around(scaled.get(3).hitboxes()))))
                .isGreaterThan(scale < 1 ? 0.6 : 0.8);
    }

    @Test
    void aNameIsAHintThatTheSwitchOverrides() {
        AnimationArt idle = art(sprite -> sprite).get(0);
        List<Sprite> slash = art(sprite -> sprite).get(SLASH).sprites();
        List<AnimationArt> all = List.of(
                idle,
                AnimationArt.of("row_2", slash),
                AnimationArt.of("death", slash),
                AnimationArt.of("death2", slash).withAttack(true),
                AnimationArt.of("slash", slash).withAttack(false),
                AnimationArt.of("row_6", idle.sprites()));
        assertThat(draft(all, DraftSettings.STANDARD).frames())
                .extracting(frames -> firstActive(frames) >= 0)
                .containsExactly(false, true, false, true, false, false);
    }

    @Test
    void detailAndInsetShapeTheBoxes() {
        DraftSettings plain = DraftSettings.STANDARD.withHurtDetail(1).withHitDetail(1);
        FrameDraft one = draft(art(sprite -> sprite), plain).frames().get(SLASH).get(3);
        assertThat(draft(art(sprite -> sprite), plain.withInset(2))
                        .frames()
                        .get(SLASH)
                        .get(3)
                        .hitboxes())
                .containsExactly(one.hitboxes().get(0).grown(-2));
        List<FrameDraft> detailed =
                draft(art(sprite -> sprite), plain.withHurtDetail(4).withHitDetail(4)).frames().stream()
                        .flatMap(List::stream)
                        .toList();
        assertThat(detailed)
                .anyMatch(frame -> Box.rects(frame.hurtboxes()).size() > 1)
                .anyMatch(frame -> frame.hitboxes().size() > 1)
                .allMatch(frame -> Box.rects(frame.hurtboxes()).size() <= 4);
    }

    @Test
    void hurtboxesNeitherJitterNorCoverAShadow() {
        List<Sprite> frames = IntStream.range(0, 4)
                .mapToObj(i -> {
                    Bitmap cell = new Bitmap(64, 64);
                    cell.fill(new Rect(6, 54, 44, 7), 0x70000000);
                    cell.draw(Drawings.pose(0), 0, 0);
                    cell.fill(new Rect(19, 22, 1, 1 + 3 * i), 0xff3050c0);
                    return Sprite.of(cell);
                })
                .toList();
        List<FrameDraft> draft = draft(
                        List.of(AnimationArt.of("idle", frames)), DraftSettings.STANDARD.withBody(BodyStyle.TIGHT))
                .frames()
                .get(0);
        assertThat(draft)
                .extracting(FrameDraft::hurtboxes)
                .containsOnly(draft.get(0).hurtboxes());
        assertThat(Regions.overlap(Box.rects(draft.get(0).hurtboxes()), List.of(Drawings.BODY)))
                .isGreaterThan(0.85);
    }

    @Test
    void emptyAndTinyFramesGetNoBoxAndNoCrash() {
        Bitmap dot = new Bitmap(1, 1);
        dot.set(0, 0, -1);
        Draft draft = draft(
                List.of(
                        AnimationArt.of("attack", List.of(Sprite.empty(1, 1), Sprite.of(dot))),
                        AnimationArt.of("attack2", List.of(Sprite.empty(9, 9))),
                        AnimationArt.of("none", List.of())),
                DraftSettings.STANDARD);
        assertThat(draft.frames().get(0).get(0).hurtboxes()).isEmpty();
        assertThat(draft.frames().get(1).get(0).active()).isFalse();
    }

    @Test
    void aMuchLargerCreatureInTheSameColoursIsJudgedByItself() {
        AnimationArt idle = art(sprite -> sprite).get(0);
        AnimationArt giant =
                AnimationArt.of("giant_idle", List.of(resampled(idle.sprites().get(0), 4, false)));
        List<List<FrameDraft>> frames =
                draft(List.of(idle, giant), DraftSettings.STANDARD).frames();
        assertThat(Shape.around(Box.rects(frames.get(1).get(0).hurtboxes())).h())
                .isCloseTo(
                        4
                                * Shape.around(Box.rects(frames.get(0).get(0).hurtboxes()))
                                        .h(),
                        within(16));
    }

    @ParameterizedTest
    @CsvSource({
        "sidekick_idle, false",
        "whiplash_walk, false",
        "Stabber_Death, false",
        "sideKick, true",
        "hero_kicks2, true",
        "jump_slash, true"
    })
    void namesMatchByWholeWords(String name, boolean attack) {
        List<AnimationArt> knight = art(sprite -> sprite);
        Draft draft = draft(List.of(knight.get(0), knight.get(SLASH).withName(name)), DraftSettings.STANDARD);
        assertThat(firstActive(draft.frames().get(1)) >= 0).isEqualTo(attack);
    }

    @Test
    void aFlurryOfFivePunchesIsFiveHits() {
        List<Sprite> poses =
                MONK.sprites(MONK.fighter().animations().get(MONK.fighter().indexOf("jab")));
        int out = MONK.fighter().animations().get(MONK.fighter().indexOf("jab")).frames().stream()
                .map(Frame::strikes)
                .toList()
                .indexOf(true);
        List<Sprite> flurry = new ArrayList<>(List.of(poses.get(0)));
        IntStream.range(0, 5).forEach(i -> flurry.addAll(List.of(poses.get(out), poses.get(0))));
        assertThat(monk("flurry", flurry))
                .extracting(frame -> frame.active() ? frame.hit() : 0)
                .containsExactly(0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0);
    }

    @Test
    void anOutstretchedLimbGetsItsOwnHurtbox() {
        List<FrameDraft> punch = draft(
                        List.of(
                                AnimationArt.of("idle", Drawings.poses(0)),
                                AnimationArt.of("punch", Drawings.poses(0, 2, 20, 3))),
                        DraftSettings.STANDARD)
                .frames()
                .get(1);
        assertThat(punch.get(0).hurtboxes()).extracting(Box::name).containsExactly("body", "head", "legs");
        Animation kick = MONK.fighter().animations().get(MONK.fighter().indexOf("kick"));
        int out = kick.frames().stream().map(Frame::strikes).toList().indexOf(true);
        Rect foot = kick.frames().get(out).hitboxes().get(0).bounds();
        List<Rect> boxes = Box.rects(monk("kick", MONK.sprites(kick)).get(out).hurtboxes());
        assertThat(boxes)
                .anyMatch(box ->
                        box.overlaps(foot) && 2 * box.h() < Shape.around(boxes).h());
    }

    private static List<FrameDraft> monk(String name, List<Sprite> sprites) {
        return draft(
                        List.of(
                                AnimationArt.of(
                                        "idle",
                                        MONK.sprites(MONK.fighter().animations().get(0))),
                                AnimationArt.of(name, sprites)),
                        DraftSettings.STANDARD)
                .frames()
                .get(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void seenFromAboveTheStrikeIsFoundInEachDirectionOnTheSameFrames(boolean round) {
        Fighter scout = ArtImport.create(
                        List.of(Path.of("sample-sprites/scout")),
                        Slicing.AUTO,
                        DraftSettings.STANDARD.withRound(round),
                        Progress.NONE)
                .fighter();
        assertThat(scout.directionsOf(scout.indexOf("slash_up")))
                .hasSize(3)
                .map(scout.animations()::get)
                .allSatisfy(slash -> {
                    Direction way = scout.headingOf(slash).direction();
                    Frame blow = slash.frames().get(2);
                    assertThat(FrameData.of(slash).startup()).isEqualTo(12);
                    assertThat(way.furthest(Shape.around(Box.shapes(blow.hitboxes()))))
                            .isGreaterThan(way.furthest(blow.hurtboxes().get(0).shape()) + 5);
                    assertThat(slash.hasRoundBoxes()).isEqualTo(round);
                });
    }
}
