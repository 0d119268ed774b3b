/** The editor's window. Each panel has a package; view models hold the logic and no controls. */
@NullMarked
package hitsmith.ui;

import org.jspecify.annotations.NullMarked;
