package hitsmith.export.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Fills the reports' templates. */
public final class Html {
    private static final MustacheFactory TEMPLATES = new DefaultMustacheFactory("hitsmith/export/report");

    private Html() {}

    /** A page from its template, which escapes all that it is given. */
    public static String page(String template, Map<String, ?> values) {
        return TEMPLATES
                .compile(template + ".html")
                .execute(new StringWriter(), values)
                .toString();
    }

    /** A table for the template of that name, without the columns whose headings are hidden. {@code links} has an address for each row's cell in one column. */
    public static Map<String, Object> table(
            List<String> headings, Set<String> hidden, List<List<String>> rows, int linked, IntFunction<String> links) {
        List<Integer> columns = IntStream.range(0, headings.size())
                .filter(column -> !hidden.contains(headings.get(column)))
                .boxed()
                .toList();
        return Map.of(
                "headings",
                columns.stream().map(headings::get).toList(),
                "rows",
                IntStream.range(0, rows.size())
                        .mapToObj(row -> Map.of(
                                "cells",
                                columns.stream()
                                        .map(column -> Map.of(
                                                "text",
                                                rows.get(row).get(column),
                                                "link",
                                                column == linked ? links.apply(row) : ""))
                                        .toList()))
                        .toList());
    }
}
