/** Several fighters on one floor, each played by a habit or by keys. */
@NullMarked
package hitsmith.combat.encounter;

import org.jspecify.annotations.NullMarked;
