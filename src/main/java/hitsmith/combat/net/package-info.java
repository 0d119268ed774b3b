/** What lag does to a hit, simulated in one process. Nothing here opens a socket. */
@NullMarked
package hitsmith.combat.net;

import org.jspecify.annotations.NullMarked;
