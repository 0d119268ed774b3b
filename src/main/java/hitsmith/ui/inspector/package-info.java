/** Numbers for the selection, the frame, the hit, the animation and the fighter. */
@NullMarked
package hitsmith.ui.inspector;

import org.jspecify.annotations.NullMarked;
