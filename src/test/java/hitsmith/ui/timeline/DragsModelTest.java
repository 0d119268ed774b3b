package hitsmith.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.Item;
import hitsmith.edit.Selection;
import hitsmith.edit.Track;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.ui.ModelTest;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DragsModelTest extends ModelTest {
    private final TimeAxis axis = new TimeAxis();
    private RowsModel rows;
    private DragsModel drags;

    @BeforeEach
    void openAJab() {
        open(Fighters.with(Fighters.jab()));
        rows = new RowsModel(editor, view);
        drags = new DragsModel(editor, new TimelineModel(editor, view), rows, axis);
        axis.setWidth(900);
        axis.show(editor.work().animation(), true);
        rows.update();
    }

    private double middle(int frame) {
        return axis.border(frame) + axis.widthOf(frame) / 2;
    }

    private void dropAt(double x) {
        drags.drag(x);
        drags.release();
    }

    @Test
    void aFrameIsAsWideAsItsHoldAndAZoomKeepsTheTickUnderThePointer() {
        List<Frame> frames = editor.work().animation().frames();
        assertThat(axis.widthOf(2) / axis.widthOf(0))
                .isCloseTo((double) frames.get(2).ticks() / frames.get(0).ticks(), Offset.offset(0.02));
        double tick = axis.tickAt(500);
        axis.zoomBy(1.5, 500);
        assertThat(axis.scroll()).isPositive();
        assertThat(axis.tickAt(500)).isCloseTo(tick, Offset.offset(0.01));
    }

    @Test
    void aScrubChangesTheFrameAndNothingElse() {
        drags.pressTicks(middle(0));
        dropAt(middle(2));
        assertThat(editor.selection()).isEqualTo(Selection.of(1, 2));
        assertThat(editor.undoLabel()).isEmpty();
    }

    @Test
    void aBarsEndSetsTheActiveFrames() {
        drags.pressRow(rows.rows().get(0), axis.border(1) + 2, false);
        dropAt(axis.border(0));
        assertThat(editor.work().animation().frames())
                .extracting(Frame::strikes)
                .containsExactly(true, true, false);
    }

    @Test
    void spaceOnARowLeavesTheFramesBetweenTheSelectedOnesAlone() {
        editor.select(Selection.of(1, 0).toggledFrame(2));
        drags.toggle(rows.rows().get(0));
        rows.update();
        drags.toggle(rows.rows().get(0));
        assertThat(editor.work().animation().frames())
                .extracting(Frame::strikes)
                .containsExactly(false, true, false);
    }

    @Test
    void aBorderRetimesAndEscapeGivesThatUp() {
        Fighter before = editor.fighter();
        drags.pressTicks(axis.border(1));
        drags.drag(axis.x(1));
        drags.abort();
        drags.release();
        assertThat(editor.fighter()).isEqualTo(before);
        drags.pressTicks(axis.border(1));
        dropAt(axis.x(1));
        assertThat(FrameData.of(editor.work().animation()).startup()).isOne();
    }

    @Test
    void onlyAFrameThatWasSelectedIsMovedByADrag() {
        drags.pressFrames(middle(0), false, false);
        dropAt(middle(2));
        assertThat(editor.undoLabel()).isEmpty();
        assertThat(editor.selection().frames()).containsExactly(0, 1, 2);
        editor.select(editor.selection().at(2));
        drags.pressFrames(middle(2), false, false);
        dropAt(axis.border(1));
        assertThat(editor.work().animation().frames())
                .extracting(Frame::strikes)
                .containsExactly(false, false, true);
    }

    @Test
    void aHiddenOrSwitchedOffBoxCannotBePicked() {
        Item hit = Track.FIRST_HIT.itemOn(editor.work().frame());
        Frame frame = editor.work().frame();
        assertThat(view.editable(hit, frame)).isTrue();
        assertThat(view.visible(hit, frame.correctActive(false))).isFalse();
        rows.toggleHidden((Row.OfBoxes) rows.rows().get(0));
        assertThat(view.visible(hit, frame)).isFalse();
    }
}
