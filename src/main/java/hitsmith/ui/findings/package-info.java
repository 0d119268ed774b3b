/** The list of findings. */
@NullMarked
package hitsmith.ui.findings;

import org.jspecify.annotations.NullMarked;
