/** Timing that a designer types, solved into holds and stun. */
@NullMarked
package hitsmith.tune;

import org.jspecify.annotations.NullMarked;
