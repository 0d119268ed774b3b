package hitsmith.art.clip;

import hitsmith.model.Hit;
import hitsmith.model.Stance;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;

/**
 * What a game's own files say about a move, besides its frames. A project takes these once, when the move is added.
 *
 * @param stances those that the game shows with it
 * @param mugen whether it is drawn as MUGEN asks: facing right, about an axis that is a pixel
 */
@RecordBuilder
public record MoveFacts(Set<Stance> stances, boolean air, List<Hit> hits, boolean mugen)
        implements MoveFactsBuilder.With {
    public static final MoveFacts NONE = new MoveFacts(Set.of(), false, List.of(), false);
}
