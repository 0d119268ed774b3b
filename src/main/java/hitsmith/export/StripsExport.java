package hitsmith.export;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import hitsmith.model.Animation;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;

/** One row of frames for each animation, as {@code NAME_stripN.png}. */
public final class StripsExport implements Target {
    @Override
    public String id() {
        return "strips";
    }

    @Override
    public String title() {
        return "PNG strips";
    }

    @Override
    public String summary() {
        return "One NAME_stripN.png for each animation.";
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        if (!project.hasArt()) {
            throw new InputProblem("there is no art to export: these boxes are open without it");
        }
        List<String> names = FileNames.safeAndDistinct(project.fighter().names());
        List<Bundle.Entry> entries = new ArrayList<>();
        List<String> losses = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Animation animation = project.fighter().animations().get(i);
            Framed framed = Framed.of(project, animation);
            if (framed.sprites().isEmpty() || project.clip(animation) == null) {
                losses.add("'" + animation.name() + "' has no art, so it has no strip.");
                continue;
            }
            Animation grown = framed.animation();
            if (!grown.equals(animation)) {
                losses.add("The frames of '" + animation.name() + "' grew to " + grown.width() + "x" + grown.height()
                        + " to hold its offsets, so in its strip the origin is at "
                        + grown.origin().x() + "," + grown.origin().y() + ".");
            }
            entries.add(Bundle.Entry.data(fileName(names.get(i), animation), png(framed.sprites(), grown)));
        }
        return new Bundle(entries, losses);
    }

    public static String fileName(String safeName, Animation animation) {
        return safeName + "_strip" + animation.frames().size() + ".png";
    }

    public static byte[] png(List<Sprite> sprites, Animation animation) {
        try {
            Bitmap.requireSize((long) animation.width() * sprites.size(), animation.height());
        } catch (InputProblem tooLarge) {
            throw new InputProblem("'" + animation.name() + "' is too long for one strip: " + tooLarge.getMessage());
        }
        Bitmap strip = new Bitmap(animation.width() * sprites.size(), animation.height());
        for (int i = 0; i < sprites.size(); i++) {
            strip.draw(sprites.get(i), i * animation.width(), 0);
        }
        return ImageFile.png(strip);
    }

    @Override
    public boolean sharesItsFolder() {
        return false;
    }
}
