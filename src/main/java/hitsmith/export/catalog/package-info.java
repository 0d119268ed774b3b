/** The list of targets. */
@NullMarked
package hitsmith.export.catalog;

import org.jspecify.annotations.NullMarked;
