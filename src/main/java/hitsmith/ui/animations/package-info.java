/** The list of animations. */
@NullMarked
package hitsmith.ui.animations;

import org.jspecify.annotations.NullMarked;
