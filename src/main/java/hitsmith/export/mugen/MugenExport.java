package hitsmith.export.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.mugen.MugenFormat;
import hitsmith.art.mugen.SffFile;
import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.Losses;
import hitsmith.export.Target;
import hitsmith.io.FileContents;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Timing;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A whole character. One that came from MUGEN keeps its own {@code .air}, with the edits made in it, and its sprites' numbers. */
public final class MugenExport implements Target {
    @Override
    public String id() {
        return "mugen";
    }

    @Override
    public String title() {
        return "MUGEN 1.1 and Ikemen";
    }

    @Override
    public String summary() {
        return "An .air and its .sff, and for new art a .def, .cmd and .cns. Not yet run in MUGEN or Ikemen.";
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(new MugenLink());
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        Losses losses = lossesOfAnyAir(project.fighter());
        String stem = folder + "/" + folder + ".";
        return new Bundle(
                OwnAir.of(project)
                        .map(own -> ownCharacter(project, own, stem, losses))
                        .orElseGet(() -> newCharacter(project, folder, stem, losses)),
                losses.all());
    }

    private static List<Bundle.Entry> ownCharacter(Project project, OwnAir own, String stem, Losses losses) {
        own.warn(losses);
        losses.add(
                "The character keeps its own .def, .cmd and .cns, so set damage, stun, movement and the pushbox there.");
        Path sff = own.first.files().sprites();
        if (own.others.isEmpty()) {
            return List.of(
                    Bundle.Entry.data(stem + "air", own.lines.bytes()),
                    Bundle.Entry.data(stem + "sff", FileContents.bytes(sff)));
        }
        NewActions added = new NewActions(project, own.others, own.numbers());
        SffFile.all(sff).forEach((number, placed) -> added.sprites.put(number, placed.sprite(), placed.axis()));
        own.lines.append(added.text());
        losses.add(
                "The .sff keeps its sprites' numbers but loses its palettes, since it now also holds: ",
                own.others.stream());
        return List.of(
                Bundle.Entry.data(stem + "air", own.lines.bytes()),
                Bundle.Entry.data(stem + "sff", added.sprites.bytes()));
    }

    private static List<Bundle.Entry> newCharacter(Project project, String folder, String stem, Losses losses) {
        List<Animation> animations = project.fighter().animations().stream()
                .filter(animation -> !animation.frames().isEmpty())
                .toList();
        if (animations.isEmpty()) {
            throw new InputProblem("there is no animation with a frame to export");
        }
        NewActions actions = new NewActions(project, animations, Set.of());
        String air = actions.text() + actions.standIns();
        actions.addPortraits();
        CharacterText character = new CharacterText(project.fighter(), actions.numbers);
        losses.add("MUGEN's own rules decide pushback, launches and throws, so those are only close to the sandbox's.");
        losses.add("No button is left for these, so give them commands in the .cmd: ", character.unreachable());
        losses.add(
                "Projectiles, immunity, armour, events, own pushboxes and your kinds of box are left out of: ",
                animations.stream()
                        .filter(one -> one.hasExtras()
                                || one.frames().stream()
                                        .anyMatch(frame -> !frame.projectiles().isEmpty()
                                                || frame.lanes().armour()
                                                || !frame.lanes().immune().isEmpty())));
        return Stream.concat(
                        Stream.of(
                                Bundle.Entry.text(stem + "air", air.replace("\n", "\r\n")),
                                Bundle.Entry.data(stem + "sff", actions.sprites.bytes())),
                        Stream.of("def", "cmd", "cns")
                                .map(extension -> Bundle.Entry.script(
                                        stem + extension,
                                        character.text(extension, folder).getBytes(UTF_8))))
                .toList();
    }

    static Losses lossesOfAnyAir(Fighter fighter) {
        Losses losses = new Losses();
        if (fighter.tickRate() != MugenFormat.TICK_RATE) {
            losses.add("MUGEN runs 60 ticks a second, so the holds were converted from " + fighter.tickRate()
                    + " and rounded.");
        }
        losses.add(
                "At 60 ticks a second these would hold a frame for over " + Limits.FRAME_TICKS
                        + " ticks, and hold it for that long: ",
                fighter.animations().stream()
                        .filter(one -> one.frames().stream()
                                .anyMatch(frame -> Timing.tooLong(
                                        1000.0 * frame.ticks() / fighter.tickRate(), MugenFormat.TICK_RATE))));
        losses.add(
                "Clsn boxes are rectangles, so these moves' round boxes became their bounds: ",
                fighter.animations().stream().filter(Animation::hasRoundBoxes));
        return losses;
    }
}
