/** Declares a model record's properties once. Files, the schema, diff, merge, digests and the Inspector follow from that. */
@NullMarked
package hitsmith.property;

import org.jspecify.annotations.NullMarked;
