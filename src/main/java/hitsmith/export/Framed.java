package hitsmith.export;

import hitsmith.art.image.Sprite;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import hitsmith.project.Project;
import java.util.List;
import java.util.stream.Stream;

/** An animation whose offsets are in its pictures, for an export that holds art. Its frames grow where a drawing would leave them. */
public record Framed(Animation animation, List<Sprite> sprites) {
    public static Framed of(Project project, Animation animation) {
        List<Sprite> sprites = project.sprites(animation);
        Rect cell = new Rect(0, 0, animation.width(), animation.height());
        Rect all = sprites.stream()
                .flatMap(sprite -> Stream.ofNullable(sprite.bounds()))
                .reduce(cell, Rect::union);
        if (all.equals(cell)) {
            return new Framed(animation, sprites);
        }
        return new Framed(
                animation
                        .transformed(Transform.shift(-all.x(), -all.y()))
                        .withWidth(all.w())
                        .withHeight(all.h()),
                sprites.stream()
                        .map(sprite -> sprite.placed(all.w(), all.h(), -all.x(), -all.y()))
                        .toList());
    }
}
