/** The dialog that cuts a sheet. */
@NullMarked
package hitsmith.ui.importer;

import org.jspecify.annotations.NullMarked;
