/** Merges two people's changes to one project, as a git merge driver does. */
@NullMarked
package hitsmith.project.merge;

import org.jspecify.annotations.NullMarked;
