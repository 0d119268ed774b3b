package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs Godot 4: {@code godot} on the PATH, or the command in HITSMITH_GODOT. */
abstract class GodotSuite extends EngineSuite {
    /** Every warning that Godot has on by default becomes an error. */
    private static final String STRICT = Stream.of(
                    "unassigned_variable",
                    "unassigned_variable_op_assign",
                    "unused_variable",
                    "unused_local_constant",
                    "unused_private_class_variable",
                    "unused_parameter",
                    "unused_signal",
                    "shadowed_variable",
                    "shadowed_variable_base_class",
                    "shadowed_global_identifier",
                    "unreachable_code",
                    "standalone_expression",
                    "standalone_ternary",
                    "incompatible_ternary",
                    "static_called_on_instance",
                    "redundant_await",
                    "integer_division",
                    "narrowing_conversion",
                    "int_as_enum_without_cast",
                    "int_as_enum_without_match",
                    "enum_variable_without_default",
                    "confusable_local_declaration",
                    "confusable_local_usage",
                    "confusable_capture_reassignment")
            .map(warning -> "gdscript/warnings/" + warning + "=2\n")
            .collect(Collectors.joining("", "\n[debug]\n", ""));

    /** Returns what it printed, which may hold warnings. */
    String warning(String... arguments) throws IOException, InterruptedException {
        String printed = run(Stream.concat(
                        Stream.of(
                                System.getenv().getOrDefault("HITSMITH_GODOT", "godot"),
                                "--headless",
                                "--path",
                                folder.toString()),
                        Stream.of(arguments))
                .toArray(String[]::new));
        assertThat(printed.lines().filter(line -> line.matches("\\W*ERROR\\b.*")))
                .isEmpty();
        return printed;
    }

    String godot(String... arguments) throws IOException, InterruptedException {
        String printed = warning(arguments);
        assertThat(printed.lines().filter(line -> line.matches("\\W*WARNING\\b.*")))
                .isEmpty();
        return printed;
    }

    void imported() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("project.godot"), STRICT, StandardOpenOption.APPEND);
        godot("--import");
    }
}
