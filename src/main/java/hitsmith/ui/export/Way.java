package hitsmith.ui.export;

import hitsmith.export.Link;
import hitsmith.export.Target;

/** What an export is for. */
enum Way {
    LINK(
            "Your own character, with better boxes",
            "Your game keeps its art, animations and code. It gets only the boxes and the timing."),
    FIGHTER(
            "A ready-made character",
            "For a game with its own rules and no character yet. It gets the art too, and a script that plays it."),
    FIGHT(
            "The whole fight",
            "For a new fighting game. The scripts also run stun, blocking and pushback, as the sandbox does.");

    final String title;
    final String sentence;

    Way(String title, String sentence) {
        this.title = title;
        this.sentence = sentence;
    }

    static Way of(Target target) {
        return target instanceof Link ? LINK : target.demo() ? FIGHT : FIGHTER;
    }

    boolean offeredBy(Target engine) {
        return this == FIGHTER || (this == LINK ? engine.link().isPresent() : engine.runsFights());
    }
}
