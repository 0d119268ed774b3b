/** Aseprite's own files, read directly. */
@NullMarked
package hitsmith.art.aseprite;

import org.jspecify.annotations.NullMarked;
