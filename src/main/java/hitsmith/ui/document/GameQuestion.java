package hitsmith.ui.document;

import hitsmith.model.Fighter;
import hitsmith.model.GameKind;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import java.util.Locale;
import java.util.stream.Stream;

/** Asks, once for a new fighter, what it is for. */
final class GameQuestion {
    private GameQuestion() {}

    /** Enter takes the guess. With no answer it stays a fighting game's, which starts with no health. */
    static GameKind ask(Dialogs dialogs, Fighter fighter, GameKind guess) {
        Stream<Choice<GameKind>> kinds = Stream.concat(Stream.of(guess), Stream.of(GameKind.values()))
                .distinct()
                .map(kind -> Choice.of(kind.description(), kind));
        return dialogs.ask(
                "What kind of game is " + fighter.name() + " for?",
                "From its art, the guess is " + guess.description().toLowerCase(Locale.ROOT)
                        + ". An action game, such as a platformer or a brawler, shows health and knockback. A fighting game shows guards and advantage. You can change this in the Inspector.",
                Stream.concat(kinds, Stream.of(Choice.of("Skip", GameKind.FIGHTING)))
                        .toList());
    }
}
