package hitsmith.ui.detect;

import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Aspect;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.LearnedStyle;
import hitsmith.model.Words;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.Backdrop;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import hitsmith.project.draft.FinishedWork;
import hitsmith.project.draft.Lessons;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Signal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drafts again as settings change, and shows the result as a preview until it is applied. */
public final class DetectModel {
    public final Signal changed = new Signal();
    public final LearningModel learning;

    private final Editor editor;
    private final Jobs jobs;
    private final LatestResult previewing = new LatestResult();
    private @Nullable DraftSettings tried;
    private @Nullable Fighter preview;
    private boolean thisAnimationOnly;
    private boolean overwrite;
    private boolean askedFacing;
    private List<Object> previewed = List.of();

    public DetectModel(Editor editor, Jobs jobs, Function<Lessons, Map<Integer, Set<Aspect>>> choose) {
        learning = new LearningModel(editor, choose);
        editor.on(() -> askedFacing = false, Changed.OPENED);
        editor.on(this::askFacing, Changed.FIGHTER);
        this.editor = editor;
        this.jobs = jobs;
        editor.on(this::discard, Changed.OPENED);
        editor.on(this::follow, Changed.FIGHTER, Changed.ART, Changed.SELECTION);
    }

    /** The preview is of the whole fighter, so the selection matters to it only where it says which animation to draft. */
    private void follow() {
        if (tried != null && !subject().equals(previewed)) {
            draftPreview();
        }
        changed.fire();
    }

    private List<Object> subject() {
        return List.of(
                editor.project(), thisAnimationOnly ? editor.work().animation().id() : AnimationId.NONE);
    }

    /** A wrong facing spoils every hitbox, so a close call is put to the person, once. */
    private void askFacing() {
        if (!askedFacing) {
            askedFacing = true;
            if (Drafting.facingInDoubt(editor.fighter())) {
                editor.notices.post(Notice.warning(
                        Notice.Topic.FACING,
                        "Which way does this art face? It was drafted as facing "
                                + JsonObject.word(editor.fighter().artFacing()) + ".",
                        new Notice.Offer("It faces left", () -> answerFacing(Facing.LEFT)),
                        new Notice.Offer("It faces right", () -> answerFacing(Facing.RIGHT))));
            }
        }
    }

    private void answerFacing(Facing facing) {
        editor.notices.withdraw(Notice.Topic.FACING);
        setFacing(facing);
    }

    DraftSettings settings() {
        return tried != null ? tried : editor.fighter().draft();
    }

    boolean pending() {
        return tried != null;
    }

    boolean working() {
        return tried != null && preview == null;
    }

    boolean overwrite() {
        return overwrite;
    }

    boolean thisAnimationOnly() {
        return thisAnimationOnly;
    }

    void trySettings(UnaryOperator<DraftSettings> change) {
        tried = change.apply(settings());
        draftPreview();
        changed.fire();
    }

    void setOverwrite(boolean on) {
        overwrite = on;
        trySettings(same -> same);
    }

    void setThisAnimationOnly(boolean on) {
        thisAnimationOnly = on;
        trySettings(same -> same);
    }

    private void draftPreview() {
        previewed = subject();
        preview = null;
        previewing.compute(
                drafting(),
                project -> {
                    preview = project.fighter();
                    editor.propose(preview);
                    changed.fire();
                },
                failure -> {
                    discard();
                    editor.refuse(failure);
                });
    }

    private Function<Progress, Project> drafting() {
        Project project = editor.project().with(editor.fighter().withDraft(settings()));
        int animation = editor.selection().animation();
        AnimationId id = editor.work().animation().id();
        boolean only = thisAnimationOnly;
        boolean replacing = overwrite;
        if (only) {
            Project free = replacing
                    ? project.with(project.fighter()
                            .withEachAnimation(one -> one.id().equals(id) ? Drafting.released(project, one) : one))
                    : project;
            return progress -> Drafting.redraft(free, (a, frame) -> a == animation, progress);
        }
        return progress -> Drafting.redraft(replacing ? Drafting.released(project) : project, progress);
    }

    public void apply() {
        Function<Progress, Project> work = drafting();
        String label =
                thisAnimationOnly ? "Detect '" + editor.work().animation().name() + "'" : "Detect";
        discard();
        run(label, work);
    }

    public void discard() {
        tried = null;
        preview = null;
        overwrite = false;
        previewing.cancel();
        editor.propose(null);
        changed.fire();
    }

    private void run(String label, Function<Progress, Project> work) {
        if (editor.refusesWhileReading()) {
            return;
        }
        jobs.run("Nothing was detected", work, drafted -> {
            boolean same = drafted.fighter().equals(editor.fighter());

            editor.replace(label, drafted);
            editor.status.set(same ? "The draft is unchanged. Hand-set boxes are always kept" : label);
        });
    }

    void setAttack(boolean attack) {
        int index = editor.selection().animation();
        Project told =
                editor.project().with(editor.fighter().withAnimation(index, animation -> animation.withAttack(attack)));
        run(
                attack ? "Mark as an attack" : "Mark as not an attack",
                progress -> Drafting.redraft(told, (a, frame) -> a == index, progress));
    }

    void setFacing(Facing facing) {
        Project told = editor.project().with(editor.fighter().correctFacing(facing));
        run("Set the way that the art faces", progress -> Drafting.redraft(told, progress));
    }

    void markNotBody(int rgb) {
        redraftWith(
                "Mark " + Backdrop.of(rgb).text() + " as not body",
                (old, progress) -> old.withNotBody(
                        Stream.concat(old.notBody().stream(), Stream.of(rgb)).toList()));
    }

    void unmark(int rgb) {
        redraftWith(
                "Count " + Backdrop.of(rgb).text() + " as body",
                (old, progress) -> old.withNotBody(
                        old.notBody().stream().filter(other -> other != rgb).toList()));
    }

    void draftLike(List<Path> files) {
        if (!files.isEmpty()) {
            redraftWith(
                    "Draft like "
                            + (files.size() == 1 ? FileNames.stem(files.get(0)) : Words.count(files.size(), "fighter")),
                    (old, progress) -> {
                        Map<Path, Project> teachers = new LinkedHashMap<>();
                        files.forEach(file -> teachers.put(
                                file, ProjectOpener.openFinished(file, progress).project()));
                        return old.startingFrom(FinishedWork.styleOf(teachers, progress));
                    });
        }
    }

    void forgetLessons() {
        redraftWith("Forget the lessons", (old, progress) -> old.withTaught(null));
    }

    void forgetStyle() {
        redraftWith("Draft in the usual style", (old, progress) -> old.startingFrom(null));
    }

    /** Whose style the drafts start from; empty for the usual one. */
    String style() {
        LearnedStyle like = editor.fighter().draft().like();
        if (like == null) {
            return "";
        }
        return FinishedWork.styleIsStale(editor.fighter())
                ? "The style was learned by another release, and is not used. Choose the fighters again."
                : "Drafting like " + String.join(", ", like.teachers()) + ".";
    }

    private void redraftWith(String label, BiFunction<DraftSettings, Progress, DraftSettings> change) {
        Project project = editor.project();
        DraftSettings shown = settings();
        discard();
        run(
                label,
                progress -> Drafting.redraft(
                        project.with(project.fighter().withDraft(change.apply(shown, progress))), progress));
    }
}
