package hitsmith.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoticesTest {
    private final Notices notices = new Notices();

    private List<String> inTurn() {
        List<String> read = new ArrayList<>();
        for (; notices.showing().isPresent(); notices.dismiss()) {
            read.add(notices.showing().orElseThrow().text());
        }
        return read;
    }

    @Test
    void noNoticeHidesAnotherForGood() {
        notices.post(Notice.of(Notice.Topic.GRID, "cut"));
        notices.post(Notice.warning(Notice.Topic.FACING, "facing"));
        notices.post(Notice.warning(Notice.Topic.REFUSAL, "refused"));

        assertThat(notices.waiting()).isEqualTo(2);
        assertThat(inTurn()).containsExactly("refused", "facing", "cut");
    }

    @Test
    void aNewerNoticeOnOneTopicReplacesTheOlder() {
        notices.post(Notice.of(Notice.Topic.EXPORT, "first"));
        notices.post(Notice.of(Notice.Topic.EXPORT, "second"));

        assertThat(inTurn()).containsExactly("second");
    }

    @Test
    void anEditDismissesOnlyWhatWasSeen() {
        notices.post(Notice.of(Notice.Topic.GRID, "seen"));
        notices.post(Notice.of(Notice.Topic.FILE, "waiting"));

        notices.movedOn();

        assertThat(inTurn()).containsExactly("waiting");
    }
}
