/** The engines. They share one layout of the data, so that each script is short and all of them agree. */
@NullMarked
package hitsmith.export.engine;

import org.jspecify.annotations.NullMarked;
