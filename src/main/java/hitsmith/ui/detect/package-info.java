/** The detection panel. */
@NullMarked
package hitsmith.ui.detect;

import org.jspecify.annotations.NullMarked;
