/** The sandbox's latency panel, stage and charts. */
@NullMarked
package hitsmith.ui.latency;

import org.jspecify.annotations.NullMarked;
