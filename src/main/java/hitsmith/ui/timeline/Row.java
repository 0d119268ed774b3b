package hitsmith.ui.timeline;

import hitsmith.edit.Layer;
import hitsmith.edit.Track;
import hitsmith.model.Lane;
import java.util.List;

/** A row of the timeline, under its frames and ticks. */
sealed interface Row {
    /** Whether its bar is a hit's active frames. */
    default boolean leadsAHit() {
        return this instanceof OfBoxes boxes
                && boxes.lead().leadsAHit()
                && !(this instanceof Single single && !single.alone());
    }

    /** The boxes of one kind, or one box. Its bar is over the frames that have any of its tracks. */
    sealed interface OfBoxes extends Row {
        Layer layer();

        List<Track> tracks();

        default Track lead() {
            return tracks().get(0);
        }

        /** Whether the ends of its bar can be dragged. */
        default boolean stretches() {
            return leadsAHit() || (this instanceof Single && lead().stretches());
        }
    }

    /** Heads the rows of a kind, or of a hit, that has several boxes. */
    record Kind(Layer layer, List<Track> tracks, boolean folded) implements OfBoxes {}

    /** One box or point. {@code alone} says that its kind or its hit has no other, and so no heading. */
    record Single(Track track, boolean alone) implements OfBoxes {
        @Override
        public Layer layer() {
            return track.layer();
        }

        @Override
        public List<Track> tracks() {
            return List.of(track);
        }
    }

    /** A cancel, an immunity, armour, movement or an event. */
    record InLane(Lane lane) implements Row {}
}
