/** The fixed-update fight: a pure step over whole numbers. The floor is y = 0, and y grows downward. */
@NullMarked
package hitsmith.combat;

import org.jspecify.annotations.NullMarked;
