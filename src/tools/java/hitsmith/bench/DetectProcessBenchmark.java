package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** The whole {@code detect} process on a 4096x4096 sheet, against a JVM that only decodes the file. */
public final class DetectProcessBenchmark {
    private DetectProcessBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            System.out.println(ImageIO.read(new File(args[0])).getWidth());
            return;
        }
        Path folder = Files.createTempDirectory("hitsmith-bench");
        String sheet =
                Drawings.write(folder.resolve("sheet.png"), BigSheet.of(256)).toString();
        String java = Timings.java(Main.class).get(0);
        double[] millis = Timings.medians(
                7,
                List.of(
                        List.of(java, "-cp", "target/test-classes", DetectProcessBenchmark.class.getName(), sheet),
                        List.of(
                                java,
                                "-jar",
                                "target/hitsmith.jar",
                                "detect",
                                sheet,
                                "-o",
                                folder.resolve("out.json").toString())));
        Timings.compare("detect", millis[1], "decoding alone", millis[0]);
    }
}
