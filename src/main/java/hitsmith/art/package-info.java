/** Files to pixels: the readers, and the cutting of sheets into frames. */
@NullMarked
package hitsmith.art;

import org.jspecify.annotations.NullMarked;
