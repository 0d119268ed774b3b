/** What the panels share: the open project with its history, view options and settings. */
@NullMarked
package hitsmith.ui.state;

import org.jspecify.annotations.NullMarked;
