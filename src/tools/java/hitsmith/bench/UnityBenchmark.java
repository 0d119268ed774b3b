package hitsmith.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.ArtReader;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times the opening of Unity clips that all show one sheet, which should grow in step with their number. */
public final class UnityBenchmark {
    private static final int FRAMES = 8;
    private static final int CELL = 32;
    private static final String GUID = "ab12".repeat(8);

    private UnityBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (int clips : new int[] {10, 100, 400}) {
            Path assets = project(clips);
            long best = Long.MAX_VALUE;
            for (int run = 0; run < 5; run++) {
                long start = System.nanoTime();
                ArtReader.read(List.of(assets), Slicing.AUTO, Progress.NONE);
                best = Math.min(best, System.nanoTime() - start);
            }
            System.out.println(clips + " clips: " + best / 1_000_000 + " ms");
        }
    }

    private static Path project(int clips) throws IOException {
        Path assets = Files.createTempDirectory(Path.of("target"), "unity").resolve("Assets");
        Bitmap sheet = new Bitmap(FRAMES * CELL, clips * CELL);
        StringBuilder meta = new StringBuilder(
                "guid: " + GUID + "\nTextureImporter:\n  spriteMode: 2\n  spriteSheet:\n    sprites:\n");
        for (int clip = 0; clip < clips; clip++) {
            StringBuilder keys = new StringBuilder(
                    "AnimationClip:\n  m_SampleRate: 10\n  m_PPtrCurves:\n  - attribute: m_Sprite\n    curve:\n");
            for (int frame = 0; frame < FRAMES; frame++) {
                int id = 1 + clip * FRAMES + frame;
                sheet.fill(new Rect(frame * CELL + 4, clip * CELL + 4, 8 + frame, 24), 0xff000000 | id);
                meta.append("    - name: s" + id + "\n      rect: {x: " + frame * CELL + ", y: " + clip * CELL
                        + ", width: 32, height: 32}\n      internalID: " + id + "\n");
                keys.append("    - time: 0." + frame + "\n      value: {fileID: " + id + ", guid: " + GUID + "}\n");
            }
            SafeWriter.write(
                    assets.resolve("Clips/move" + clip + ".anim"),
                    keys.toString().getBytes(UTF_8));
        }
        SafeWriter.write(assets.resolve("Art/hero.png"), ImageFile.png(sheet));
        SafeWriter.write(assets.resolve("Art/hero.png.meta"), meta.toString().getBytes(UTF_8));
        return assets.resolve("Clips");
    }
}
