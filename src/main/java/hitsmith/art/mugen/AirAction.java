package hitsmith.art.mugen;

import hitsmith.art.clip.InGame;

/** A clip's action. {@code frames} is another action where this one has none of its own. */
public record AirAction(CharacterFiles files, AirFile air, AirFile.Action action, AirFile.Action frames)
        implements InGame {}
