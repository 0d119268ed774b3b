/** One class for each target. Each returns its files in memory, and says what the target cannot hold. */
@NullMarked
package hitsmith.export;

import org.jspecify.annotations.NullMarked;
