/** Animated GIF and APNG, whose frames are patches on one canvas. */
@NullMarked
package hitsmith.art.animated;

import org.jspecify.annotations.NullMarked;
