package hitsmith.ui.paint;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.ui.state.ViewOptions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackdropsTest {
    private static ViewOptions.Ground behind(int... colours) {
        Bitmap image = new Bitmap(colours.length, 1);
        Arrays.setAll(image.argb(), i -> 0xff000000 | colours[i]);
        return Backdrops.suiting(List.of(Sprite.of(image)));
    }

    @Test
    void onlyDarkArtGetsALighterBackdrop() {
        assertThat(behind(0x000000, 0xe0a070, 0xffffff)).isEqualTo(ViewOptions.Ground.DARK);
        assertThat(behind(0x000000, 0x202030, 0xffffff)).isEqualTo(ViewOptions.Ground.GREY);
        assertThat(behind(0x000000, 0x202030, 0x808080)).isEqualTo(ViewOptions.Ground.LIGHT);
        assertThat(behind(0x303040, 0xe0a070, 0xffffff))
                .as("an outline of the backdrop's tone")
                .isEqualTo(ViewOptions.Ground.GREY);
    }
}
