/** The Export dialog, and exporting again with one key. */
@NullMarked
package hitsmith.ui.export;

import org.jspecify.annotations.NullMarked;
