/** Controls, painting and background work that the panels share. */
@NullMarked
package hitsmith.ui.kit;

import org.jspecify.annotations.NullMarked;
