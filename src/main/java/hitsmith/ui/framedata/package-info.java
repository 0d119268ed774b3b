/** The Frame data view: the table, the spacing chart and the move-against-move grid. */
@NullMarked
package hitsmith.ui.framedata;

import org.jspecify.annotations.NullMarked;
