/** The Sandbox view: a fight against dummies, with a frame meter. */
@NullMarked
package hitsmith.ui.sandbox;

import org.jspecify.annotations.NullMarked;
