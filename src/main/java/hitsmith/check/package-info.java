/** Findings: boxes and timing that are probably mistakes. */
@NullMarked
package hitsmith.check;

import org.jspecify.annotations.NullMarked;
