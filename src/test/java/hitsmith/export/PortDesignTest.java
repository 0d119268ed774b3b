package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.io.FileContents;
import hitsmith.model.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every port to the parts and functions that docs/porting.md lists. */
class PortDesignTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "godot4/hitsmith_%s.gd",
                "love/hitsmith_%s.lua",
                "phaser/hitsmith_%s.js",
                "gamemaker/hitsmith_%s.gml",
                "libgdx/%s.java",
                "unity/Fight/%s.cs"
            })
    void aPortHasEachPartWithItsFunctions(String pattern) throws IOException {
        List<MatchResult> parts = Pattern.compile("(?m)^\\| ([a-z]+) \\| .* \\| (.*) \\|$")
                .matcher(Files.readString(Path.of("docs/porting.md")))
                .results()
                .toList();
        assertThat(parts).hasSize(8);
        for (MatchResult part : parts) {
            String file =
                    pattern.formatted(pattern.contains("hitsmith_") ? part.group(1) : Words.capitalised(part.group(1)));
            String code = FileContents.resourceText("export/" + file)
                    .replaceAll("(//|--|# |\\*).*", "")
                    .replace("_", "")
                    .toLowerCase(Locale.ROOT);
            for (String function : part.group(2).split(", ", -1)) {
                assertThat(code).as("%s in %s", function, file).containsPattern(function.replace(" ", "") + "(\\(| =)");
            }
        }
    }
}
