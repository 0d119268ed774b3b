package hitsmith.art.godot;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Collage;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * The fighter's sprites at one moment, laid over one another in the pixels of the one that leads.
 *
 * @param pivot exactly where the scene's root lies on the picture
 * @param pixel the size of one of its pixels in the scene
 * @param frame the frame that the leading sprite shows
 * @param lead where that lies on the picture
 */
record ScenePicture(Collage whole, Vector pivot, Vector pixel, int frame, Rect lead) {
    /** {@code ownTiming} has each sprite that is drawn. {@code shown} is told the path of each that is visible. */
    static ScenePicture of(
            SpriteNodes nodes,
            SceneState state,
            String clip,
            String lead,
            Map<String, NavigableMap<Double, Integer>> ownTiming,
            Consumer<String> shown,
            ReadContext reading) {
        ToIntFunction<String> frame = sprite -> nodes.timesItself(sprite, state.playing())
                ? requireNonNull(ownTiming.get(sprite)).floorEntry(state.time()).getValue()
                : state.get(sprite, "frame").whole(0);
        Sprite leading = nodes.shown(state, lead, clip, frame.applyAsInt(lead));
        Vector exact = SpriteNodes.pivot(state, lead, leading);
        Vector pixel = SpriteNodes.pixel(state, lead);
        // A script may be what shows the lead, so it is hidden only where this animation hides it and shows another.
        boolean leadShows = !state.playing().keys(lead, SpriteNodes.VISIBLE) || ownTiming.size() == 1;
        List<Collage> layers = new ArrayList<>();
        for (String sprite : ownTiming.keySet().stream()
                .sorted(Comparator.comparingInt(state::depth))
                .toList()) {
            if (state.visible(sprite) || (sprite.equals(lead) && leadShows)) {
                Sprite picture =
                        sprite.equals(lead) ? leading : nodes.shown(state, sprite, clip, frame.applyAsInt(sprite));
                Vector size = SpriteNodes.pixel(state, sprite);
                layers.add(new Collage(
                                picture,
                                SpriteNodes.pivot(state, sprite, picture).rounded())
                        .scaled(size.x() / pixel.x(), size.y() / pixel.y()));
                shown.accept(SceneTree.shown(sprite));
            }
        }
        Collage whole = Collage.of(layers, reading);
        Point corner = whole.pivot().plus(-exact.rounded().x(), -exact.rounded().y());
        return new ScenePicture(
                whole,
                exact.plus(new Vector(corner.x(), corner.y())),
                pixel,
                frame.applyAsInt(lead),
                new Rect(corner.x(), corner.y(), leading.width(), leading.height()));
    }
}
