package hitsmith.detect;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;

/** Measures one frame. */
final class Cues {
    /** The chance that each solid cell is part of the strike. */
    final float[] heat;

    private final Map<Cue, Float> values = new EnumMap<>(Cue.class);
    private final Figure figure;
    private final Figure previous;
    private float peak;
    private float novelty;
    private float fresh;
    private float effect;
    private float drawn;

    private float tip;
    private float change;
    private float departure;

    Cues(Study study, int frame, Weights cell) {
        figure = study.figures.get(frame);
        previous = study.previous(frame);

        heat = new float[figure.solid.length];
        study.visitCells(frame, (index, features) -> add(index, features, Weights.chance(cell.logit(features))));
        Cells cells = figure.cells;
        values.putAll(Map.of(Cue.PEAK, peak, Cue.TIP, tip));
        Map.of(
                        Cue.NOVELTY,
                        novelty,
                        Cue.FRESH,
                        fresh,
                        Cue.EFFECT,
                        effect,
                        Cue.NEW,
                        drawn,
                        Cue.CHANGE,
                        change,
                        Cue.DEPARTURE,
                        departure)
                .forEach((cue, amount) -> values.put(cue, amount / Cells.AREA));
        Map.of(
                        Cue.REACH,
                        cells.width - figure.centreX,
                        Cue.WIDTH,
                        (float) cells.width,
                        Cue.TOP,
                        -cells.top(),
                        Cue.ADVANCE,
                        cells.left() + figure.centreX)
                .forEach((cue, length) -> values.put(cue, length / Cells.UNIT));
    }

    private void add(int index, float[] features, float chance) {
        int cell = figure.solid[index];

        heat[index] = chance;
        peak = Math.max(peak, chance);

        novelty += features[Study.CLEAR_OF_REST] * features[Study.CLEAR_OF_REST];
        fresh += features[Study.CLEAR_OF_PREVIOUS] * chance;
        departure += features[Study.CLEAR_OF_FIRST] * chance;
        effect += figure.body[cell] ? 0 : 1;
        drawn += previous.clearanceInPlace(figure, cell) > 0 ? 1 : 0;
        tip = Math.max(tip, features[Study.RADIUS] * features[Study.ON_COURSE]);
        change += previous.colourInPlace(figure, cell) == figure.cells.colour[cell] ? 0 : 1;
    }

    float get(Cue cue) {
        return requireNonNull(values.get(cue));
    }
}
