/** Pixels to draft boxes and active frames. */
@NullMarked
package hitsmith.detect;

import org.jspecify.annotations.NullMarked;
