/** What exports have written, so that it is neither read back as art nor taken for the work of a person. */
@NullMarked
package hitsmith.art.exported;

import org.jspecify.annotations.NullMarked;
