package hitsmith.samples.drawing;

import java.util.List;

/** Unlined light: flat colours painted in order, the first of which is the widest. */
record Effect(List<Layer> layers, boolean inFront) {
    record Layer(Shape shape, int colour) {}

    Shape extent() {
        return layers.get(0).shape();
    }

    void paint(PixelCanvas canvas, Shape fighter) {
        for (Layer layer : layers) {
            canvas.flat(layer.shape().within(point -> inFront || !fighter.covers(point)), layer.colour());
        }
    }
}
