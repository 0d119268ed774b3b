/** The identities that other records refer to. */
@NullMarked
package hitsmith.model.id;

import org.jspecify.annotations.NullMarked;
