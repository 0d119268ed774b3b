/** The two file formats, {@code .hitsmith} and {@code hitboxes.json}. */
@NullMarked
package hitsmith.project.format;

import org.jspecify.annotations.NullMarked;
