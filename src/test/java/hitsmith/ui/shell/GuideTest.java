package hitsmith.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuideTest {
    @Test
    void theGuideUnpacksWithItsPicturesAndEveryPageThatItLinksTo(@TempDir Path folder) {
        assertThat(Guide.unpack(folder))
                .content()
                .contains("<h1", "<img", "href=\"artists.html")
                .doesNotContain(".md");
        assertThat(folder.resolve("detection.html")).exists();
        assertThat(folder.resolve("images/overview.png")).exists();
    }
}
