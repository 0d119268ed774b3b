/** The project as a file: opening, saving, autosaving, and following its art on disk. */
@NullMarked
package hitsmith.ui.document;

import org.jspecify.annotations.NullMarked;
