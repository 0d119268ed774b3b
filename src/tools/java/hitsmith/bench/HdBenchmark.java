package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.art.ArtReader;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.io.Progress;
import hitsmith.model.source.Slicing;
import java.awt.BasicStroke;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Opens and reloads 1,500 frames of 1280x720. Give it a folder to keep the frames in, and {@code -Xmx1g}. */
public final class HdBenchmark {
    private static final int MOVES = 60;
    private static final int FRAMES = 25;

    private HdBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        List<Path> files = IntStream.range(0, MOVES * FRAMES)
                .mapToObj(i -> folder.resolve("attack" + i / FRAMES + "_" + i % FRAMES + ".png"))
                .toList();
        IntStream.range(0, files.size())
                .parallel()
                .filter(i -> !Files.exists(files.get(i)))
                .forEach(i -> Drawings.write(files.get(i), frame(i)));
        long start = System.nanoTime();
        for (Path file : files) {
            ImageIO.read(file.toFile());
        }
        double decoding = since(start);
        start = System.nanoTime();
        Art art = ArtReader.read(List.of(folder), Slicing.AUTO, Progress.NONE);
        System.out.printf("opening %.1f s, against %.1f s for ImageIO on one thread%n", since(start), decoding);
        List<Art> history = new ArrayList<>(List.of(art));
        for (int reload = 0; reload <= 50; reload++) {
            Drawings.write(files.get(7), frame(files.size() + reload));
            start = System.nanoTime();
            art = ArtReader.read(
                    List.of(folder),
                    Slicing.AUTO,
                    art.clips().stream().map(Clip::fingerprint).toList(),
                    art.memo(),
                    Progress.NONE);
            history.add(art);
            if (reload % 25 == 0) {
                double took = since(start);
                System.gc();
                System.out.printf(
                        "reload %d: %.2f s, %d MB of heap%n",
                        history.size() - 1,
                        took,
                        (Runtime.getRuntime().totalMemory()
                                        - Runtime.getRuntime().freeMemory())
                                >> 20);
            }
        }
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    /** A smooth, shaded figure 450 px tall, different on every frame. */
    private static Bitmap frame(int number) {
        BufferedImage image = new BufferedImage(1280, 720, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setPaint(new GradientPaint(
                500, 200, new java.awt.Color(0x3050c0), 700 + number / 7f, 650, new java.awt.Color(0xe0a070)));
        g.fillOval(590, 200, 90, 90);
        g.fillRoundRect(570, 280, 130, 210, 50, 50);
        g.setStroke(new BasicStroke(44, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.drawLine(610, 470, 550, 628);
        g.drawLine(660, 470, 720, 628);
        g.drawLine(
                660,
                320,
                700 + (int) (220 * Math.pow(Math.sin(Math.PI * (number % FRAMES) / FRAMES), 4)),
                300 + number / FRAMES * 2);
        return ImageFile.convert(image);
    }
}
