package hitsmith.ui.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The questions that the editor asks, behind an interface so that its logic can be tested without a window. */
public interface Dialogs {
    void error(String headline, String detail);

    /** The value of the chosen answer. Enter chooses the first, and closing the dialog the last. */
    <T> T ask(String headline, String detail, List<Choice<T>> answers);

    /** Whether the first of two answers was chosen. */
    default boolean confirm(String headline, String detail, String yes, String no) {
        return ask(headline, detail, List.of(Choice.of(yes, true), Choice.of(no, false)));
    }

    /** What was typed; null when cancelled. */
    @Nullable
    String askText(String headline, String detail, String start);

    /** The values of the choices that are left ticked, and none when cancelled. A further button gives what {@code otherwise} supplies. */
    <T> List<T> pickSome(String headline, String detail, List<Choice<T>> choices, Choice<Supplier<List<T>>> otherwise);

    /** Shows a long text that can be read and copied. */
    void showText(String title, String text);

    /** Offers art, projects and hitboxes.json. Empty when cancelled. */
    List<Path> pickFiles(String title, @Nullable Path near);

    @Nullable
    Path pickFolder(String title, @Nullable Path near);

    @Nullable
    Path pickSaveFile(String title, @Nullable Path near, String name);

    /** One of a list that may be long; empty when cancelled. */
    <T> Optional<T> pickOne(String headline, String detail, List<Choice<T>> choices);
}
