package hitsmith.model;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Whose side a fighter of an action game is on. It chooses the findings that apply, and changes no rule. */
public enum Role {
    HERO,
    ENEMY;

    private static final Set<String> HERO_NAMES = Set.of("hero", "heroine", "player", "adventurer", "protagonist");
    private static final Set<String> ENEMY_NAMES =
            Set.of("enemy", "enemies", "monster", "mob", "boss", "slime", "skeleton", "goblin", "orc", "zombie", "bat");
    private static final Set<String> HERO_MOVES = Set.of("jump", "roll", "dodge", "dash", "climb", "slide", "crouch");

    static Role suggestedBy(Fighter fighter) {
        List<String> name = Names.words(fighter.name());
        if (!Collections.disjoint(name, HERO_NAMES)) {
            return HERO;
        }
        boolean nimble = fighter.traits().invulnerableAfterHit() >= fighter.tickRate() / 3
                || fighter.names().stream().anyMatch(move -> !Collections.disjoint(Names.words(move), HERO_MOVES));
        return nimble && !namesAnEnemy(fighter) ? HERO : ENEMY;
    }

    static boolean namesAnEnemy(Fighter fighter) {
        List<String> name = Names.words(fighter.name());
        return Collections.disjoint(name, HERO_NAMES) && !Collections.disjoint(name, ENEMY_NAMES);
    }
}
