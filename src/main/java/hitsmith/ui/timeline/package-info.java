/** Frames, ticks and frame data, under the canvas. */
@NullMarked
package hitsmith.ui.timeline;

import org.jspecify.annotations.NullMarked;
