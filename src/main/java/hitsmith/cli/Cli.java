package hitsmith.cli;

import hitsmith.art.ArtFormats;
import hitsmith.io.Build;
import hitsmith.io.ErrorLog;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The root command, which opens the editor. */
@Command(
        name = "hitsmith",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Cli.Version.class,
        description = "Drafts, edits, tests and exports 2D hitboxes. With no command, opens the editor.")
public final class Cli implements Runnable {
    /** Starts the editor. It is handed in, so that headless commands never load JavaFX. */
    @FunctionalInterface
    public interface Editor {
        void open(List<Path> inputs, Slicing slicing);
    }

    /** For a fault in Hitsmith itself, as in sysexits.h. */
    private static final int INTERNAL_ERROR = 70;

    private static final List<String> COMMANDS = List.of(
            "inspect",
            "detect",
            "frames",
            "simulate",
            "windows",
            "combos",
            "latency",
            "check",
            "export",
            "diff",
            "merge");

    @Parameters(paramLabel = "INPUT", arity = "0..*", description = Inputs.DESCRIPTION)
    private List<Path> inputs = List.of();

    @Mixin
    private ArtOptions art = new ArtOptions();

    private final Editor editor;
    private final Console console;

    private Cli(Editor editor, Console console) {
        this.editor = editor;
        this.console = console;
    }

    /** Returns the exit code: 1 for bad input, 2 for bad usage. */
    public static int run(String[] args, PrintWriter out, PrintWriter err, ErrorLog log, Editor editor) {
        Console console = new Console(out, err, onATerminal());
        int exit;
        try {
            exit = execute(Build.system() == Build.Os.WINDOWS ? Wildcards.expanded(args) : args, console, log, editor);
        } catch (OutOfMemoryError tooMuch) {
            console.fail(
                    String.join(" ", args) + ": there is not enough memory for this input. Give Java more with -Xmx");
            exit = 1;
        } catch (RuntimeException | StackOverflowError failure) {
            exit = report(failure, console, log);
        }
        if (out.checkError()) {
            console.fail("standard output: cannot be written: the disk is full, or the pipe was closed");
            return 1;
        }
        console.flush();
        return exit;
    }

    /** Java 22 to 24 have a console even when output is redirected, so they show no progress. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean onATerminal() {
        return System.console() != null
                && !Set.of(22, 23, 24).contains(Runtime.version().feature());
    }

    private static int execute(String[] args, Console console, ErrorLog log, Editor editor) {
        Stream.of(args).filter(arg -> arg.contains("\uFFFD")).findFirst().ifPresent(arg -> {
            throw new InputProblem(
                    "'" + arg + "' has letters that this system's encoding cannot read. " + FileNames.ENCODING_ADVICE);
        });
        if (Build.system() == Build.Os.WINDOWS
                && System.getProperty("jpackage.app-path", "").endsWith("Editor.exe")
                && Stream.of(args).noneMatch(arg -> COMMANDS.contains(arg) || arg.startsWith("-"))) {
            // This launcher has no console, so a file that cannot be found is for the window to report.
            editor.open(Stream.of(args).map(Path::of).toList(), Slicing.AUTO);
            return 0;
        }
        // A double click passes files and nothing else, and its window should not wait for the parser to load.
        if (Stream.of(args).allMatch(arg -> !COMMANDS.contains(arg) && new File(arg).exists())) {
            editor.open(Stream.of(args).map(Path::of).toList(), Slicing.AUTO);
            return 0;
        }
        // Building a command costs time, so only the one that was asked for is built.
        boolean named = args.length > 0 && COMMANDS.contains(args[0]);
        CommandLine line = new CommandLine(named ? command(args[0], console) : new Cli(editor, console));
        if (named) {
            line.getCommandSpec()
                    .name("hitsmith " + args[0])
                    .mixinStandardHelpOptions(true)
                    .versionProvider(new Version());
        } else {
            COMMANDS.forEach(name -> line.addSubcommand(name, command(name, console)));
        }
        if (Stream.of(args).anyMatch(List.of("-h", "--help")::contains)) {
            Stream.concat(Stream.of(line), line.getSubcommands().values().stream())
                    .forEach(one -> one.getCommandSpec()
                            .usageMessage()
                            .footer("%nArt can be: " + ArtFormats.describe() + ", or a folder of these."));
        }
        line.setOut(console.out())
                .setErr(console.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
        // Picocli takes any stream on Windows for a terminal, if TERM is set.
        line.setColorScheme(CommandLine.Help.defaultColorScheme(
                console.onATerminal() ? CommandLine.Help.Ansi.AUTO : CommandLine.Help.Ansi.OFF));
        line.setParameterExceptionHandler((problem, ignored) -> {
            console.fail(problem.getMessage() + "\nSee '"
                    + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return CommandLine.ExitCode.USAGE;
        });
        line.setExecutionExceptionHandler((failure, command, parsed) -> report(failure, console, log));
        return line.execute(Arrays.copyOfRange(args, named ? 1 : 0, args.length));
    }

    private static int report(Throwable failure, Console console, ErrorLog log) {
        if (failure instanceof InputProblem problem) {
            console.fail(problem.getMessage());
            return problem instanceof UsageProblem ? CommandLine.ExitCode.USAGE : 1;
        }
        console.fail("something went wrong in Hitsmith itself, not in your files. "
                + (log.add(failure) ? "The details are in " + log.file() : failure));
        return INTERNAL_ERROR;
    }

    private static Object command(String name, Console console) {
        return switch (name) {
            case "inspect" -> new InspectCommand(console);
            case "detect" -> new DetectCommand(console);
            case "frames" -> new FramesCommand(console);
            case "simulate" -> new SimulateCommand(console);
            case "windows" -> new WindowsCommand(console);
            case "combos" -> new CombosCommand(console);
            case "latency" -> new LatencyCommand(console);
            case "check" -> new CheckCommand(console);
            case "diff" -> new DiffCommand(console);
            case "merge" -> new MergeCommand(console);
            default -> new ExportCommand(console);
        };
    }

    @Override
    public void run() {
        Slicing slicing = art.over(Slicing.AUTO);
        for (Path input : inputs) {
            if (!Files.exists(input)) {
                if (input.toString().matches("[a-z]+")) {
                    throw new UsageProblem("'" + input + "' is neither a file nor a command. The commands are "
                            + String.join(", ", COMMANDS));
                }
                throw new FileProblem(input, "there is no such file or folder");
            }
        }
        console.flush();
        editor.open(inputs, slicing);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Hitsmith " + Build.version()};
        }
    }
}
