/** Things that the user can do, each defined once for its menu item, button, keys and line on the shortcut sheet. */
@NullMarked
package hitsmith.ui.action;

import org.jspecify.annotations.NullMarked;
