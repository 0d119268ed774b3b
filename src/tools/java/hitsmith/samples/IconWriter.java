package hitsmith.samples;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.io.SafeWriter;
import hitsmith.model.Rect;
import java.nio.file.Path;

/** Draws the application's icon: a hitbox reaching into a hurtbox. */
public final class IconWriter {
    private static final int SCALE = 8;

    private IconWriter() {}

    public static void main(String[] args) {
        Bitmap icon = new Bitmap(32 * SCALE, 32 * SCALE);
        Rect hurt = new Rect(14, 5, 13, 22);
        Rect hit = new Rect(4, 11, 16, 9);
        paint(icon, new Rect(2, 0, 28, 32), 0xff1f2530);
        paint(icon, new Rect(0, 2, 32, 28), 0xff1f2530);
        paint(icon, new Rect(1, 1, 30, 30), 0xff1f2530);
        paint(icon, hurt, 0xff3d9bff);
        paint(icon, hurt.grown(-2), 0xff24466e);
        paint(icon, hit, 0xffff4d4d);
        paint(icon, hit.grown(-2), 0xff7a2f36);
        paint(icon, hit.intersection(hurt), 0xffffe680);
        SafeWriter.write(Path.of("src/main/resources/hitsmith/ui/icon.png"), ImageFile.png(icon));
    }

    private static void paint(Bitmap icon, Rect cells, int colour) {
        icon.fill(new Rect(cells.x() * SCALE, cells.y() * SCALE, cells.w() * SCALE, cells.h() * SCALE), colour);
    }
}
