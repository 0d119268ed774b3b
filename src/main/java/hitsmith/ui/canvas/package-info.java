/** The Boxes view: one frame, large and crisp, with its boxes. */
@NullMarked
package hitsmith.ui.canvas;

import org.jspecify.annotations.NullMarked;
