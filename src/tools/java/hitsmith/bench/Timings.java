package hitsmith.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes, and prints comparisons. */
final class Timings {
    private Timings() {}

    static List<String> java(Class<?> main, String... args) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(args))
                .toList();
    }

    /** The commands take turns, so that a busy moment on the machine costs them alike. */
    static double[] medians(int runs, List<List<String>> commands) throws IOException, InterruptedException {
        double[][] millis = new double[commands.size()][runs];
        Path home = Files.createTempDirectory("hitsmith-bench");
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.size(); i++) {
                ProcessBuilder process = new ProcessBuilder(commands.get(i))
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.DISCARD);
                process.environment().put("HITSMITH_HOME", home.toString());
                long start = System.nanoTime();
                if (process.start().waitFor() != 0) {
                    throw new IOException("this failed: " + commands.get(i));
                }
                millis[i][run] = (System.nanoTime() - start) / 1e6;
            }
        }
        return Stream.of(millis).mapToDouble(Timings::median).toArray();
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static void compare(String what, double millis, String baseline, double baselineMillis) {
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f ms, against %.1f ms for %s: %.2f times%n",
                what,
                millis,
                baselineMillis,
                baseline,
                millis / baselineMillis);
    }
}
