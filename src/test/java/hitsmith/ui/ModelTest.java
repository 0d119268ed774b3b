package hitsmith.ui;

import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.Document;
import hitsmith.ui.document.Opening;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import hitsmith.ui.state.ViewOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The editor's parts with no window. Jobs finish at once, and what is worked out in the background arrives on JavaFX's thread, as it does in the editor. */
public abstract class ModelTest {
    @TempDir
    protected Path folder;

    protected final Editor editor = new Editor();
    protected final ScriptedDialogs dialogs = new ScriptedDialogs();
    protected Settings settings;
    protected ViewOptions view;
    protected Document document;
    protected Cast cast;
    protected Opening opening;

    protected final Jobs jobs = new Jobs() {
        @Override
        public <T> void run(String failureHeadline, Function<Progress, T> work, Consumer<T> done, Runnable otherwise) {
            T result;
            try {
                result = work.apply(Progress.NONE);
            } catch (InputProblem problem) {
                otherwise.run();
                dialogs.error(failureHeadline, problem.getMessage());
                return;
            }
            done.accept(result);
        }
    };

    @BeforeAll
    static void startTheToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @BeforeEach
    void buildTheParts() {
        settings = new Settings(folder.resolve("home"));
        view = new ViewOptions(settings);
        document = new Document(editor, dialogs, jobs, settings);
        cast = new Cast(editor, document, jobs);
        opening = new Opening(
                editor,
                document,
                cast,
                dialogs,
                jobs,
                settings,
                (path, image, start, renamed) -> Optional.empty(),
                (project, source, accept) -> Optional.of(project));
    }

    protected static void onUi(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(30_000, action);
    }

    protected static <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, question);
    }

    protected static void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> read(condition));
    }

    protected void open(Fighter fighter) {
        open(Project.withoutArt(fighter));
    }

    protected void open(Project project) {
        onUi(() -> editor.open(project));
    }

    protected void open(Path file) {
        onUi(() -> opening.open(List.of(file), Slicing.AUTO, false));
    }

    protected String notice() {
        return read(() -> editor.notices.showing().map(Notice::text).orElse(""));
    }
}
