/** Pixels, and the still images that hold them. */
@NullMarked
package hitsmith.art.image;

import org.jspecify.annotations.NullMarked;
