package hitsmith;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.cli.Cli;
import hitsmith.ui.shell.EditorLauncher;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;

/** Not an {@code Application} itself, so that JavaFX can come from the class path. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // ImageIO must not start a second toolkit beside JavaFX.
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        System.exit(Cli.run(args, out, err, (inputs, slicing) -> EditorLauncher.launch(inputs, slicing)));
    }
}
