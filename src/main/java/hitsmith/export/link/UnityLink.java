package hitsmith.export.link;

import hitsmith.art.clip.PlayedClip;
import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A component for a Unity character, which adds colliders to its own objects and paces its Animator. */
public record UnityLink() implements Link {
    @Override
    public String id() {
        return "unity";
    }

    @Override
    public String title() {
        return "Unity";
    }

    @Override
    public String summary() {
        return "One component for your character. It has been run against stand-ins, and not yet in Unity.";
    }

    @Override
    public String lastStep(String folder) {
        return "In Unity, add Hitsmith Link beside the character's Animator, and drag " + folder
                + "/boxes.json onto its Boxes field.";
    }

    @Override
    public Optional<Path> home(Project project) {
        return LinkKit.gameAround(project, file -> file.equals("ProjectSettings") || file.equals("Assets"))
                .map(game -> game.resolve("Assets/Hitsmith"));
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        LinkData data =
                new LinkData(project, PlayedClip.Engine.UNITY).forwardOnly().drawnByTheGame("Offset");
        data.losses.add(
                "A hitbox cannot be on while its clip has the whole object switched off. In Unity, key the collider's Enabled instead, in: ",
                data.clips.stream().filter(clip -> strikesWhileOff(data, clip)).map(LinkedClip::animation));
        return LinkKit.bundle(
                "unity",
                List.of("HitsmithLink.cs"),
                data,
                Bundle.Entry.data(folder + "/boxes.json", data.json().bytes()));
    }

    private static boolean strikesWhileOff(LinkData data, LinkedClip clip) {
        PlayedClip played = clip.played();
        List<Frame> frames = clip.animation().frames();
        return played != null
                && IntStream.range(0, frames.size())
                        .anyMatch(frame -> frames.get(frame).live(BoxKind.HIT).stream()
                                .map(box -> data.areas.all.get(
                                        data.areas.of(clip, clip.drawingOf(frame), BoxKind.HIT, box.bounds())))
                                .anyMatch(area -> played.switchedOff().stream()
                                                .anyMatch(object -> (area.path() + "/").startsWith(object + "/"))
                                        && Collections.disjoint(
                                                area.parts(),
                                                clip.moment(clip.drawingOf(frame))
                                                        .shapes()
                                                        .keySet())));
    }
}
