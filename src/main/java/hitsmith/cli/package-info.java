/** The command line. Commands parse, call the same code as the editor, and print. */
@NullMarked
package hitsmith.cli;

import org.jspecify.annotations.NullMarked;
