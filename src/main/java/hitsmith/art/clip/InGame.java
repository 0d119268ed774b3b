package hitsmith.art.clip;

/** How a game holds a clip, so that boxes and timing can be sent back to it. */
public interface InGame {}
