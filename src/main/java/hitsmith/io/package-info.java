/** Reading and writing bytes and JSON, with errors that name the file, the place and the cause. */
@NullMarked
package hitsmith.io;

import org.jspecify.annotations.NullMarked;
