package hitsmith.project.format;

import hitsmith.io.json.JsonValue;

/** The {@code version} key of both formats. */
final class FormatVersion {
    private FormatVersion() {}

    static int requireKnown(JsonValue version, int newest) {
        int found = version.whole(1);
        if (found > newest) {
            throw version.problem(
                    "this file is format " + found + ", from a newer Hitsmith; this one reads up to format " + newest
                            + ". Update Hitsmith to open it");
        }
        if (found < 1) {
            throw version.problem("must be at least 1");
        }
        return found;
    }
}
