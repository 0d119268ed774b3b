/** Several fighters of the roster on one floor: setting them up, playing them and watching them. */
@NullMarked
package hitsmith.ui.encounter;

import org.jspecify.annotations.NullMarked;
