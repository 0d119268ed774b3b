package hitsmith.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.export.Bundle;
import hitsmith.export.Framed;
import hitsmith.export.Losses;
import hitsmith.export.Template;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Stance;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every engine's export is made from, and the bundle as it grows. A fighter's files go in a folder of its own, beside the shared scripts. */
final class EngineKit {
    /** What every language's Fight is made of. docs/porting.md says what each does. */
    private static final List<String> FIGHT_PARTS =
            List.of("fight", "body", "pushboxes", "shot", "touches", "impact", "strikes", "fine");

    final Fighter fighter;
    final String folder;
    private final List<PackedAnimation> packed = new ArrayList<>();
    private final List<Bundle.Entry> entries = new ArrayList<>();
    private final Losses losses = new Losses();

    /** {@code imageName} turns an animation's name into what its image should be called, before that is made safe. */
    EngineKit(Project project, String folder, UnaryOperator<String> imageName) {
        fighter = project.fighter()
                .withAnimations(project.fighter().animations().stream()
                        .filter(animation -> !animation.frames().isEmpty())
                        .toList());
        if (fighter.animations().isEmpty()) {
            throw new InputProblem("there is no animation with a frame to export");
        }
        this.folder = folder;
        List<String> names = FileNames.safeAndDistinct(
                fighter.names().stream().map(imageName).toList());
        Map<Long, PackedAnimation.Region> drawings = new HashMap<>();
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(names);
        for (Animation animation : fighter.animations()) {
            String name = names.get(packed.size());
            Framed framed = Framed.of(project, animation);
            packed.add(PackedAnimation.of(
                    framed.animation(),
                    project.clip(animation) == null ? "" : name,
                    framed.sprites(),
                    drawings,
                    () -> IntStream.iterate(2, n -> n + 1)
                            .mapToObj(n -> name + "_page" + n)
                            .filter(taken::add)
                            .findFirst()
                            .orElseThrow()));
        }
        losses.add(
                "These have no frames and are left out: ",
                project.fighter().animations().stream()
                        .filter(animation -> animation.frames().isEmpty()));
        losses.add(
                "These animations have no art, so only their boxes are exported: ",
                packed.stream().filter(one -> one.name().isEmpty()).map(PackedAnimation::animation));
        if (fighter.stance(Stance.IDLE) < 0) {
            losses.add("No animation is the idle stance, so Fighter starts on '"
                    + fighter.names().get(0) + "', where the sandbox and Fight hold only its first frame.");
        }
    }

    EngineKit(Project project, String folder) {
        this(project, folder, name -> name);
    }

    /** The animations that have art. */
    List<PackedAnimation> drawn() {
        return packed.stream().filter(one -> !one.name().isEmpty()).toList();
    }

    List<AtlasPage> pages() {
        return drawn().stream().flatMap(one -> one.pages().stream()).toList();
    }

    /** Each frame that lies on a page, written by its animation and its index. */
    <T> List<T> framesOn(AtlasPage page, BiFunction<PackedAnimation, Integer, T> writer) {
        return drawn().stream()
                .flatMap(one -> IntStream.range(0, one.regions().size())
                        .filter(i -> one.regions().get(i).page() == page)
                        .mapToObj(i -> writer.apply(one, i)))
                .toList();
    }

    JsonObject data() {
        return EngineData.of(fighter, packed);
    }

    EngineKit scripts(String engine, String... names) {
        Stream.of(names).forEach(name -> entries.add(Bundle.Entry.script(engine, name)));
        return this;
    }

    /** The names of the files of a Fight's parts, where each is hitsmith_ and its part. */
    static Stream<String> fightFiles(String extension) {
        return FIGHT_PARTS.stream().map(part -> "hitsmith_" + part + extension);
    }

    /** The README, with each {{file}} in it replaced by that example, which the engine suite runs. */
    EngineKit readme(String engine) {
        return add(Bundle.Entry.script(
                "README.md",
                Template.filled(
                                engine + "/README.md",
                                name -> FileContents.resourceText("export/" + engine + "/" + name)
                                        .stripTrailing())
                        .getBytes(UTF_8)));
    }

    /** Files of the engine's demo, with {{folder}} and {{tickRate}} filled in. */
    EngineKit demo(String engine, String... names) {
        for (String name : names) {
            add(Bundle.Entry.script(
                    name,
                    Template.filled(
                                    engine + "/demo/" + name,
                                    slot -> slot.equals("folder") ? folder : String.valueOf(fighter.tickRate()))
                            .getBytes(UTF_8)));
        }
        return this;
    }

    EngineKit add(Bundle.Entry entry) {
        entries.add(entry);
        return this;
    }

    EngineKit file(String name, byte[] content) {
        entries.add(Bundle.Entry.data(folder + "/" + name, content));
        return this;
    }

    EngineKit file(String name, String content) {
        return file(name, content.getBytes(UTF_8));
    }

    EngineKit images() {
        pages().forEach(page -> file(page.file(), page.png()));
        return this;
    }

    EngineKit note(String loss) {
        losses.add(loss);
        return this;
    }

    Bundle bundle() {
        return new Bundle(entries, losses.all());
    }
}
