/** Starts the editor and puts its panels together. */
@NullMarked
package hitsmith.ui.shell;

import org.jspecify.annotations.NullMarked;
