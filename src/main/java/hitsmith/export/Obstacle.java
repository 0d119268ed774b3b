package hitsmith.export;

/**
 * A file that an export would replace, and may not without being told to.
 *
 * @param name its path inside the export's folder
 * @param reason such as "Hitsmith did not write this file"
 * @param needed false for a script, which the export can do without
 * @param backedUp whether a copy of it would be kept
 */
public record Obstacle(String name, String reason, boolean needed, boolean backedUp) {}
