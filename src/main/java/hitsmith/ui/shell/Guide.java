package hitsmith.ui.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import hitsmith.io.SafeWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The manual that ships inside Hitsmith, as web pages. */
final class Guide {
    private static final String FIRST_PAGE = "start-godot.md";
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());

    private Guide() {}

    /** Writes the pages that every page's menu names, and all that they lead to. Returns the first. */
    static Path unpack(Path folder) {
        Deque<String> waiting = new ArrayDeque<>(List.of(
                FIRST_PAGE,
                "start-sheet.md",
                "start-tuning.md",
                "artists.md",
                "your-own-game.md",
                "designers.md",
                "action-games.md",
                "opening-art.md",
                "engines.md"));
        Set<String> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            String name = waiting.remove();
            SafeWriter.write(
                    folder.resolve(webName(name)),
                    !name.endsWith(".md")
                            ? FileContents.resource("docs/" + name)
                            : html(name, target -> {
                                        if (seen.add(target)) {
                                            waiting.add(target);
                                        }
                                    })
                                    .getBytes(UTF_8));
        }
        return folder.resolve(webName(FIRST_PAGE));
    }

    private static String webName(String link) {
        return link.replaceFirst("\\.md(?=#|$)", ".html");
    }

    private static String html(String name, Consumer<String> linked) {
        String markdown = FileContents.resourceText("docs/" + name);
        String body = HtmlRenderer.builder()
                .extensions(EXTENSIONS)
                .attributeProviderFactory(context -> (node, tag, attributes) -> Stream.of("href", "src")
                        .forEach(key -> attributes.computeIfPresent(key, (any, link) -> {
                            if (link.matches("\\w[\\w/.-]*(#.*)?")) {
                                linked.accept(link.replaceFirst("#.*", ""));
                            }
                            return webName(link);
                        })))
                .build()
                .render(Parser.builder().extensions(EXTENSIONS).build().parse(markdown));
        return FileContents.resourceText("ui/guide.html").replace("{{body}}", body);
    }
}
