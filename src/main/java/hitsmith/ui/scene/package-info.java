/** The step that shows how an engine's scene was read, and lets a person correct it. */
@NullMarked
package hitsmith.ui.scene;

import org.jspecify.annotations.NullMarked;
