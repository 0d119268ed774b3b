package hitsmith.art.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The headings and settings of a {@code .def} or a {@code .cns}. */
final class Sections {
    /** The heading and the keys are in lower case. */
    record Section(String heading, Map<String, String> settings) {
        String get(String key) {
            return settings.getOrDefault(key, "");
        }
    }

    private Sections() {}

    /** Of two settings with one key, the first counts. */
    static List<Section> read(Path file) {
        List<Section> sections = new ArrayList<>();
        for (String line : new String(FileContents.bytes(file), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList()) {
            String text = line.split(";", 2)[0].strip();
            String[] setting = text.split("=", 2);
            if (text.startsWith("[")) {
                sections.add(new Section(
                        text.replaceAll("[\\[\\]]", "").strip().toLowerCase(Locale.ROOT), new LinkedHashMap<>()));
            } else if (setting.length == 2 && !sections.isEmpty()) {
                sections.get(sections.size() - 1)
                        .settings
                        .putIfAbsent(
                                setting[0].strip().toLowerCase(Locale.ROOT),
                                setting[1].replace("\"", "").strip());
            }
        }
        return sections;
    }
}
