package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.FileNames;
import hitsmith.problem.InputProblem;
import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Expands {@code *} and {@code ?} in file names, which Windows' shells leave to the program. */
final class Wildcards {
    private static final Pattern LAST_NAME = Pattern.compile("(?s)([^*?]*[/\\\\])?([^/\\\\]*[*?][^/\\\\]*)");

    private Wildcards() {}

    static String[] expanded(String[] args) {
        return Stream.of(args).flatMap(Wildcards::expanded).toArray(String[]::new);
    }

    private static Stream<String> expanded(String arg) {
        Matcher parts = LAST_NAME.matcher(arg);
        if (arg.startsWith("-") || !parts.matches()) {
            return Stream.of(arg);
        }
        String folder = requireNonNullElse(parts.group(1), "");
        Pattern wanted = Pattern.compile(
                Pattern.quote(parts.group(2)).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> names = Stream.of(requireNonNullElse(new File(folder + ".").list(), new String[0]))
                .filter(wanted.asMatchPredicate())
                .sorted(FileNames.NATURAL)
                .toList();
        // With no folder and no extension, it may be the name of a move.
        if (names.isEmpty() && (!folder.isEmpty() || arg.contains("."))) {
            throw new InputProblem("no file matches '" + arg + "'");
        }
        return names.isEmpty() ? Stream.of(arg) : names.stream().map(name -> folder + name);
    }
}
