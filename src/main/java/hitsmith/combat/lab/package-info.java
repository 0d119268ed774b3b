/** Answers for designers, each measured by running the fight. */
@NullMarked
package hitsmith.combat.lab;

import org.jspecify.annotations.NullMarked;
