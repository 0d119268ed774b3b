package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.io.JsonValue;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One run of the command line. */
record Run(int exit, String out, String err) {
    static Run of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                (inputs, slicing) -> out.write("editor " + inputs));
        return new Run(exit, out.toString(), err.toString());
    }

    JsonValue json() {
        assertThat(exit).as(err).isZero();
        return JsonValue.parse(Path.of("standard output"), out);
    }
}
