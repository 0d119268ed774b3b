/** Finding a sheet's backdrop and grid, and cutting it into frames. */
@NullMarked
package hitsmith.art.sheet;

import org.jspecify.annotations.NullMarked;
