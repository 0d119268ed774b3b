/** Immutable values that describe a fighter. Coordinates lie on the art as drawn, y down. */
@NullMarked
package hitsmith.model;

import org.jspecify.annotations.NullMarked;
