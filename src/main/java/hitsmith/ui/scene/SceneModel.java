package hitsmith.ui.scene;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.ScenePart;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.NodeRole;
import hitsmith.project.Project;
import hitsmith.project.art.Reread;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Signal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A project while a person corrects how one of its scenes is read. Each change of a role reads the scene again, in the background. */
final class SceneModel {
    final Signal changed = new Signal();

    private final int source;
    private final LatestResult reading = new LatestResult();
    /** Every reading starts from this, so that trying a role and going back changes nothing. */
    private Project start;

    private Project project;
    private final Map<String, NodeRole> roles = new HashMap<>();
    private AnimationId shown;
    private boolean working;
    private String problem = "";

    SceneModel(Project project, int source) {
        this.start = project;
        this.project = project;
        this.source = source;
        parts().forEach(part -> roles.put(part.path(), part.role()));
        shown = project.fighter()
                .ids()
                .get(Selection.firstBlow(project.fighter()).animation());
    }

    Project project() {
        return project;
    }

    List<ScenePart> parts() {
        return project.art().get(source).parts();
    }

    NodeRole role(ScenePart part) {
        return roles.getOrDefault(part.path(), part.role());
    }

    /** The roles that a part can be given. Its event or its kind of box is named after it. */
    List<NodeRole> choices(ScenePart part) {
        NodeRole now = role(part);
        List<String> steps = Pattern.compile("[/:]")
                .splitAsStream(part.path().replace("()", ""))
                .filter(step -> !step.matches("\\.*|(Collision|\\w+Collider).*"))
                .toList();
        String name = steps.isEmpty() ? "area" : steps.get(steps.size() - 1);
        Stream<NodeRole> usual = part.sort().roles().stream()
                .map(type -> (type == now.type() && type != NodeRole.Type.CANCEL)
                        ? now
                        : new NodeRole(type, (type == NodeRole.Type.KIND || type == NodeRole.Type.EVENT) ? name : ""));
        Stream<NodeRole> cancels = project.fighter().animations().stream()
                .filter(one -> part.sort() == ScenePart.Sort.TRACK && one.strikes() && one.clip() != null)
                .map(one -> new NodeRole(
                        NodeRole.Type.CANCEL, requireNonNull(one.clip()).name()));
        return Stream.of(usual, cancels, Stream.of(now))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    static String words(NodeRole role) {
        return switch (role.type()) {
            case NONE -> "Left out";
            case SPRITE -> "Part of the fighter";
            case HIT -> "Hitbox";
            case HURT -> "Hurtbox";
            case PUSH -> "Pushbox";
            case KIND -> "A box of its own kind";
            case EVENT -> "Event";
            case CANCEL -> "Cancel into " + (role.name().isEmpty() ? "the next" : role.name());
            case INVULNERABLE -> "Invulnerable";
            case ARMOUR -> "Armour";
        };
    }

    /** Why it has its role, and when it is on. */
    String note(ScenePart part) {
        String frames = part.framesInWords(project.art().get(source).clips());
        boolean scripted = part.is(NodeRole.Type.HIT) && frames.isEmpty();
        return Words.sentence(part.reason())
                + (scripted
                        ? " No animation switches it on, so its frames are drafted."
                        : (frames.isEmpty() || part.is(NodeRole.Type.NONE))
                                ? ""
                                : frames.equals("always") ? " It is always on." : " It is on in " + frames + ".");
    }

    void setRole(ScenePart part, NodeRole role) {
        roles.put(part.path(), role);
        part.frames().keySet().stream()
                .map(project.fighter()::indexOf)
                .filter(index ->
                        index >= 0 && !part.frames().containsKey(animation().name()))
                .findFirst()
                .ifPresent(index -> shown = project.fighter().ids().get(index));
        read();
    }

    /** Facing and the view change the drafts, so the scene is read again for them too. */
    void changeAndRead(UnaryOperator<Fighter> change) {
        change(change);
        read();
    }

    void change(UnaryOperator<Fighter> change) {
        start = start.with(change.apply(start.fighter()));
        project = project.with(change.apply(project.fighter()));
        if (working) {
            read();
        }
        changed.fire();
    }

    private void read() {
        Project from = start;
        Map<String, NodeRole> wanted = Map.copyOf(roles);
        working = true;
        problem = "";
        reading.compute(
                progress -> Reread.of(from, source, wanted, progress),
                read -> finish(read, ""),
                words -> finish(
                        project,
                        parts().stream().noneMatch(part -> role(part).equals(NodeRole.SPRITE))
                                ? "At least one sprite must be part of the fighter."
                                : Words.sentence(words)));
        changed.fire();
    }

    private void finish(Project read, String words) {
        project = read;
        problem = words;
        working = false;
        changed.fire();
    }

    void stop() {
        reading.cancel();
    }

    boolean ready() {
        return !working && problem.isEmpty();
    }

    String status() {
        return working ? "Reading the scene again…" : problem;
    }

    Animation animation() {
        return project.fighter().animations().get(Math.max(0, project.fighter().indexOf(shown)));
    }

    void show(AnimationId animation) {
        shown = animation;
        changed.fire();
    }

    /** The project with every role stored, so that what a person has seen left out is not mentioned again. */
    Project result() {
        ArtSource read = project.fighter().sources().get(source);
        Map<String, NodeRole> all = new HashMap<>(read.slicing().nodes());
        parts().forEach(part -> all.put(part.path(), part.role()));
        return project.with(project.fighter()
                .withSource(source, read.withSlicing(read.slicing().withNodes(all))));
    }

    /** What the preview must show of its animation. */
    Rect area() {
        Animation animation = animation();
        return animation.frames().stream()
                .flatMap(frame -> Stream.concat(
                        Stream.of(project.fighter().pushboxOn(animation, frame)),
                        frame.boxSets().keySet().stream()
                                .flatMap(kind -> frame.live(kind).stream())
                                .map(Box::bounds)))
                .reduce(project.usedArea(animation), Rect::union)
                .grown(4);
    }
}
