/** What every reader of art returns. */
@NullMarked
package hitsmith.art.clip;

import org.jspecify.annotations.NullMarked;
