package hitsmith.export.mugen;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.Losses;
import hitsmith.io.FileNames;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The character's own {@code .air}, with only the edited boxes and times changed. */
public record MugenLink() implements Link {
    @Override
    public String id() {
        return "mugen";
    }

    @Override
    public String title() {
        return new MugenExport().title();
    }

    @Override
    public String summary() {
        return "The character's own .air, with its comments and order kept. Not yet run in MUGEN or Ikemen.";
    }

    @Override
    public String lastStep(String folder) {
        return "If this is not the character's own folder, copy the .air over the one that is there.";
    }

    @Override
    public boolean sharesItsFolder() {
        return false;
    }

    @Override
    public Optional<Path> home(Project project) {
        return OwnAir.of(project).map(own -> FileNames.folder(own.first.files().air()));
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        OwnAir own = OwnAir.of(project)
                .orElseThrow(
                        () -> new InputProblem(
                                "its art did not come from a MUGEN character, so there is no .air to send boxes to. Export a whole character instead"));
        Losses losses = MugenExport.lossesOfAnyAir(project.fighter());
        own.warn(losses);
        losses.add("These are not actions of the .air, and are left out: ", own.others.stream());
        losses.add(
                "An .air holds no damage or stun, so make the changes to these hits in the .cns: ",
                project.fighter().animations().stream()
                        .filter(one -> !one.hits().isEmpty()
                                && Optional.ofNullable(project.clip(one))
                                        .filter(clip -> !clip.facts().hits().equals(one.hits()))
                                        .isPresent()));
        return new Bundle(
                List.of(Bundle.Entry.edit(
                        FileNames.name(own.first.files().air()), own.first.air().bytes, own.lines.bytes())),
                losses.all());
    }
}
