package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WildcardsTest {
    @Test
    void aPatternBecomesItsFilesInOrderAndAllElseStays(@TempDir Path folder) throws IOException {
        for (String name : List.of("run (10).PNG", "run (2).png", "run (2).txt")) {
            Files.createFile(folder.resolve(name));
        }
        String in = folder + "/";
        assertThat(Wildcards.expanded(new String[] {"frames", in + "r?n (*).png", "--move", "what?", "--names=a*"}))
                .containsExactly("frames", in + "run (2).png", in + "run (10).PNG", "--move", "what?", "--names=a*");
        assertThatThrownBy(() -> Wildcards.expanded(new String[] {in + "*.gif"}))
                .hasMessage("no file matches '" + in + "*.gif'");
    }
}
