/** Boxes and timing for a character that a game already has: data, and one script for its engine. */
@NullMarked
package hitsmith.export.link;

import org.jspecify.annotations.NullMarked;
