/** Pure edits, the selection, drag gestures and history. */
@NullMarked
package hitsmith.edit;

import org.jspecify.annotations.NullMarked;
