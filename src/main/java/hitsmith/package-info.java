/** The entry point. */
@NullMarked
package hitsmith;

import org.jspecify.annotations.NullMarked;
