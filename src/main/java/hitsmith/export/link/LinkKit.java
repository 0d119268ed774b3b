package hitsmith.export.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.export.Bundle;
import hitsmith.export.Template;
import hitsmith.io.FileContents;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the links of all engines share: where a game's folder is, and the files around the data. */
final class LinkKit {
    /** A whole character may be exported into the same folder, with a README of its own. */
    static final String README = "README_boxes.md";

    private LinkKit() {}

    /** The nearest folder above the project's art that holds a file which passes the test. */
    static Optional<Path> gameAround(Project project, Predicate<String> marks) {
        return IntStream.range(0, project.art().size())
                .mapToObj(source -> project.paths(source).get(0))
                .flatMap(art -> Stream.iterate(art, Objects::nonNull, Path::getParent)
                        .filter(folder -> Stream.ofNullable(folder.toFile().list())
                                .flatMap(Stream::of)
                                .anyMatch(marks)))
                .findFirst();
    }

    /** The engine's README and its script, with the fighter's own files. */
    static Bundle bundle(String engine, List<String> scripts, LinkData data, Bundle.Entry... own) {
        return new Bundle(
                Stream.of(
                                Stream.of(Bundle.Entry.script(README, whole(engine, "README.md"))),
                                scripts.stream().map(script -> Bundle.Entry.script(script, whole(engine, script))),
                                Stream.of(own))
                        .flatMap(Function.identity())
                        .toList(),
                data.losses.all());
    }

    /** A game gets one script, however many files it is kept in here. Each slot is the name of a file beside it. */
    private static byte[] whole(String engine, String name) {
        String folder = "link/" + engine + "/";
        return Template.filled(
                        folder + name,
                        part -> FileContents.resourceText("export/" + folder + part)
                                .stripTrailing())
                .getBytes(UTF_8);
    }
}
