/** Packed atlases, with their trimmed and rotated frames put back. */
@NullMarked
package hitsmith.art.atlas;

import org.jspecify.annotations.NullMarked;
