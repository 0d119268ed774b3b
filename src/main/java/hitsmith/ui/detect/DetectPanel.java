package hitsmith.ui.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.BodyStyle;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Words;
import hitsmith.model.source.Backdrop;
import hitsmith.problem.Limits;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Detection's settings. The canvas previews them as they change. */
public final class DetectPanel extends BorderPane {
    public DetectPanel(Editor editor, ViewOptions view, DetectModel model, Supplier<List<Path>> chooseTeachers) {
        Form form = new Form(editor);
        form.section("About the art");
        form.row(form.flag(
                "this-is-an-attack",
                "This is an attack",
                "Overrides what the name and the pixels suggest for this animation, and drafts it again",
                () -> requireNonNullElse(
                        editor.work().animation().attack(),
                        editor.work().animation().strikes()),
                model::setAttack));
        form.row(form.flag(
                "the-art-faces-left",
                "The art faces left",
                "The way that the art is drawn. The sandbox and the exports turn it round when they need to",
                () -> editor.fighter().artFacing() == Facing.LEFT,
                left -> model.setFacing(left ? Facing.LEFT : Facing.RIGHT)));
        addTeaching(form, view, model, chooseTeachers);
        form.section("Draft");
        form.row(form.choice(
                "method",
                "Method",
                "Auto looks at the whole animation to find its blow. Classic puts a hitbox on anything that sticks out of the body",
                () -> List.of(DraftSettings.Method.values()),
                method -> Words.capitalised(method.name().toLowerCase(Locale.ROOT)),
                () -> model.settings().method(),
                method -> model.trySettings(old -> old.withMethod(method))));
        BooleanSupplier auto = () -> model.settings().method() == DraftSettings.Method.AUTO;
        form.showWhen(
                form.row(form.choice(
                        "body-style",
                        "Hurtboxes",
                        "Most action games have one box for each posture, and fighting games a head, a body and legs",
                        () -> List.of(BodyStyle.values()),
                        BodyStyle::description,
                        () -> model.settings().body(),
                        body -> model.trySettings(old -> old.withBody(body)))),
                auto);
        form.showWhen(
                form.row(form.slider(
                        "most-hurtboxes",
                        "Most hurtboxes",
                        "The most hurtboxes on a frame. One covers the body, and more can follow the head and limbs",
                        1,
                        () -> DraftSettings.MOST_DETAIL,
                        () -> model.settings().hurtDetail(),
                        detail -> model.trySettings(old -> old.withHurtDetail(detail)))),
                () -> auto.getAsBoolean() && model.settings().body() == BodyStyle.TIGHT);
        form.note(
                () -> model.settings().body() != editor.fighter().draft().body()
                                && model.settings().body() != BodyStyle.TIGHT
                                && !model.overwrite()
                                && editor.fighter().postures().stream().anyMatch(one -> one.found() != null)
                        ? "The postures that you changed keep their own boxes, unless you tick \"Replace hand-set boxes too\"."
                        : "",
                "caution");
        Stream.of(
                        form.slider(
                                "most-hitboxes",
                                "Most hitboxes",
                                "The most hitboxes on a frame. More of them follow a wide or diagonal swing more closely",
                                1,
                                () -> DraftSettings.MOST_DETAIL,
                                () -> model.settings().hitDetail(),
                                detail -> model.trySettings(old -> old.withHitDetail(detail))),
                        form.slider(
                                "inset-px",
                                "Inset, px",
                                "Makes each box this much smaller than the art, on every side",
                                0,
                                () -> Limits.clamp(editor.fighter().pushbox().h() / 8, 4, DraftSettings.MOST_INSET),
                                () -> model.settings().inset(),
                                inset -> model.trySettings(old -> old.withInset(inset))))
                .forEach(slider -> form.showWhen(form.row(slider), auto));
        form.row(form.flag(
                "round-boxes",
                "Round boxes",
                "Circles and capsules, which fit a slanted blade or an arc closely",
                () -> model.settings().round(),
                on -> model.trySettings(old -> old.withRound(on))));
        form.row(form.flag(
                "this-animation-only",
                "This animation only",
                "Leave the other animations as they are",
                model::thisAnimationOnly,
                model::setThisAnimationOnly));
        form.row(form.flag(
                "replace-hand-set-boxes-too",
                "Replace hand-set boxes too",
                "Unless this is ticked, a new draft never changes a box that you have corrected or accepted",
                model::overwrite,
                model::setOverwrite));
        Button discard = Controls.button("Discard", "Go back to the boxes as they were", model::discard);
        // Apply stays in view, however far the settings are scrolled.
        Form footer = new Form(editor);
        footer.section("");
        footer.row(
                Controls.named(
                        "apply-draft",
                        Controls.styled(
                                Controls.button(
                                        "Apply", "Draft again with these settings, as one undo step (D)", () -> {
                                            Controls.focusHome(this);
                                            model.apply();
                                        }),
                                "accent")),
                discard);
        footer.showWhen(discard, model::pending);
        footer.note(
                () -> model.working() ? "Drafting…" : model.pending() ? "This is a preview, until you apply it." : "",
                "caution");
        form.section("Check");
        form.row(form.flag(
                "tint-the-pixels-behind-each-box",
                "Tint the pixels behind each box",
                "Shows which pixels a box covers",
                view.tint::get,
                view.tint::set));
        Button next = Controls.button(
                "Next frame to review (R)",
                "Go to the frames whose art changed, and then to those that the draft was least sure of",
                () -> {
                    Controls.focusHome(this);
                    FrameActions.nextToReview(editor);
                });
        form.showWhen(form.row(next), () -> editor.fighter().framesToReview() > 0);
        form.note(() -> Words.count(editor.fighter().framesToReview(), "frame") + " to review", "muted");
        model.changed.on(form::refresh);
        model.changed.on(footer::refresh);
        setBottom(footer);
        setCenter(Controls.scrolling(form));
    }

    private void addTeaching(Form form, ViewOptions view, DetectModel model, Supplier<List<Path>> chooseTeachers) {
        form.section(() -> "", () -> model.settings().method() == DraftSettings.Method.AUTO);
        Button notBody = Controls.named(
                "not-body",
                Controls.button(
                        "Not body",
                        "Then click a colour, such as a cape's or a glow's. It gets no hurtbox, and the drafts are made again with it as an effect",
                        () -> {
                            view.eyedropper.set(model::markNotBody);
                            Controls.focusHome(this);
                        }));
        notBody.setGraphic(new FontIcon(Feather.DROPLET));
        form.row(
                notBody,
                Controls.named(
                        "draft-like",
                        Controls.button(
                                "Draft like…",
                                "Learn from finished fighters of the same game, and draft again in their style",
                                () -> model.draftLike(chooseTeachers.get()))));
        FlowPane colours = new FlowPane(4, 4);
        form.add(colours, () -> {
            colours.getChildren()
                    .setAll(model.settings().notBody().stream()
                            .map(rgb -> swatch(rgb, model))
                            .toList());
            Controls.present(colours, !colours.getChildren().isEmpty());
        });
        form.note(model::style, "muted");
        form.showWhen(
                form.row(Controls.button("Forget that style", "Draft again in the usual style", model::forgetStyle)),
                () -> !model.style().isEmpty());
        form.showWhen(
                form.row(Controls.button(
                        "Forget the lessons",
                        "Drafts now use what was learned from your corrections. This forgets that, and drafts again",
                        model::forgetLessons)),
                () -> model.settings().taught() != null);
    }

    private static Button swatch(int rgb, DetectModel model) {
        String name = Backdrop.of(rgb).text();
        Button swatch = Controls.button(
                name + "  ×", "This colour is not body. Click to count it again", () -> model.unmark(rgb));
        swatch.setGraphic(new Rectangle(12, 12, Color.web(name)));
        return Controls.styled(swatch, "small");
    }
}
