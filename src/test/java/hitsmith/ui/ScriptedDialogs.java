package hitsmith.ui;

import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers each question with the next of the labels that a test has given, and keeps what was asked. */
public final class ScriptedDialogs implements Dialogs {
    public final Deque<String> answers = new ArrayDeque<>();
    public final Deque<Path> paths = new ArrayDeque<>();
    public final List<String> asked = new ArrayList<>();
    public final List<String> errors = new ArrayList<>();

    @Override
    public void error(String headline, String detail) {
        errors.add(headline + ": " + detail);
    }

    @Override
    public <T> T ask(String headline, String detail, List<Choice<T>> choices) {
        // Every new project asks this, so it is skipped unless a test has an answer for it.
        if (headline.startsWith("What kind of game")
                && choices.stream().noneMatch(choice -> choice.label().equals(answers.peek()))) {
            return choices.get(choices.size() - 1).value();
        }
        asked.add(headline);
        String label = answers.remove();
        return choices.stream()
                .filter(choice -> choice.label().equals(label))
                .findFirst()
                .orElseThrow()
                .value();
    }

    @Override
    public String askText(String headline, String detail, String start) {
        asked.add(headline);
        return answers.remove();
    }

    @Override
    public <T> List<T> pickSome(
            String headline, String detail, List<Choice<T>> choices, Choice<Supplier<List<T>>> otherwise) {
        return List.of(ask(headline, detail, choices));
    }

    @Override
    public void showText(String title, String text) {
        asked.add(title);
    }

    @Override
    public List<Path> pickFiles(String title, Path near) {
        return List.of(paths.remove());
    }

    @Override
    public Path pickFolder(String title, Path near) {
        return paths.remove();
    }

    @Override
    public Path pickSaveFile(String title, Path near, String name) {
        return paths.remove();
    }

    @Override
    public <T> Optional<T> pickOne(String headline, String detail, List<Choice<T>> choices) {
        return Optional.of(ask(headline, detail, choices));
    }
}
