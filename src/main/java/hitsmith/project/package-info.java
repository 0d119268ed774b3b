/** A fighter with its art: opening, drafting, following changed art, and recovering unsaved work. */
@NullMarked
package hitsmith.project;

import org.jspecify.annotations.NullMarked;
