package hitsmith.project.store;

import hitsmith.art.ArtReader;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.art.ArtReload;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.ClipMatch;
import hitsmith.project.art.GridRefit;
import hitsmith.project.art.Recut;
import hitsmith.project.art.Reread;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Opens a project, a hitboxes.json, art, or a hitboxes.json together with its art. */
public final class ProjectOpener {
    private ProjectOpener() {}

    public static OpenedProject open(List<Path> paths, Slicing slicing, DraftSettings settings, Progress progress) {
        return open(paths, slicing, settings, progress, null);
    }

    /** Where that is slow, {@code early} is given parts of the project meanwhile: a saved one with more and more of its art, or fresh art's first animation. */
    public static OpenedProject open(
            List<Path> paths,
            Slicing slicing,
            DraftSettings settings,
            Progress progress,
            @Nullable Consumer<OpenedProject> early) {
        List<String> warnings = new ArrayList<>();
        List<Path> art = new ArrayList<>();
        Fighter boxes = null;
        for (Path path : paths) {
            if (ProjectJson.named(path) && !Files.isDirectory(path)) {
                if (paths.size() > 1) {
                    throw new FileProblem(path, "a project opens by itself, without other files");
                }
                return openProject(path, progress, early);
            }
            if (isArt(path)) {
                art.add(path);
            } else if (boxes == null) {
                boxes = HitboxesJson.read(JsonFile.read(path), warnings::add).withDraft(settings);
            } else {
                throw new FileProblem(path, "only one hitboxes.json opens at a time");
            }
        }
        Project project = boxes == null
                ? ArtImport.create(
                        art,
                        slicing,
                        settings,
                        early == null
                                ? progress
                                : Previews.ofFresh(
                                        clip -> ArtImport.create(art, slicing, settings, clip),
                                        progress,
                                        first -> early.accept(new OpenedProject(first, null, null, List.of()))))
                : art.isEmpty()
                        ? Project.withoutArt(boxes)
                        : ArtImport.layUnder(Project.withoutArt(boxes), art, slicing, progress, warnings::add);
        project.art().forEach(read -> warnings.addAll(read.warnings()));
        warnings.addAll(ArtWarnings.of(project));
        return new OpenedProject(project, null, null, warnings);
    }

    /** Opens a project or a hitboxes.json, where art would not do. */
    public static OpenedProject openFinished(Path file, Progress progress) {
        requireFinished(file);
        return open(List.of(file), Slicing.AUTO, DraftSettings.STANDARD, progress);
    }

    /** A project or a hitboxes.json as it is stored, with no art read. */
    public static Fighter withoutArt(Path file, Consumer<String> warnings) {
        requireFinished(file);
        return ProjectJson.named(file)
                ? ProjectJson.read(file, warnings)
                : HitboxesJson.read(JsonFile.read(file), warnings);
    }

    private static void requireFinished(Path file) {
        if (isArt(file)) {
            throw new FileProblem(
                    file,
                    Files.exists(file)
                            ? "this is art, where a project or a hitboxes.json is needed"
                            : "there is no such file");
        }
    }

    /** Whether the path is art, rather than a project or a hitboxes.json. */
    public static boolean isArt(Path path) {
        return Files.isDirectory(path) || (!ProjectJson.named(path) && !holdsHitboxes(path));
    }

    /** An atlas is JSON too, but it lists its frames at the top. */
    private static boolean holdsHitboxes(Path path) {
        if (!FileNames.extension(path).equals("json")) {
            return false;
        }
        JsonValue root = JsonFile.outline(path);
        return !root.get("frames").present() && !root.get("textures").present();
    }

    /** Art that has changed is followed. Art that cannot be read leaves the boxes alone, with a warning. */
    public static OpenedProject openProject(Path file, Progress progress) {
        return openProject(file, progress, null);
    }

    private static OpenedProject openProject(Path file, Progress progress, @Nullable Consumer<OpenedProject> early) {
        List<String> warnings = new ArrayList<>();
        // The digest comes first, so that a change made while reading is noticed.
        ProjectFile asRead = ProjectFile.asItIs(file);
        return withArt(ProjectJson.read(file, warnings::add), asRead, warnings, progress, early);
    }

    /** Reads the art of a fighter that is already in hand. */
    public static OpenedProject withArt(Fighter stored, Progress progress) {
        return withArt(stored, null, new ArrayList<>(), progress, null);
    }

    private static OpenedProject withArt(
            Fighter stored,
            @Nullable ProjectFile asRead,
            List<String> warnings,
            Progress progress,
            @Nullable Consumer<OpenedProject> early) {
        Project project = Project.withoutArt(stored);
        for (int source = 0; source < stored.sources().size(); source++) {
            try {
                Project bare = project.with(stored);
                int index = source;
                project = ArtReload.reload(
                        project,
                        source,
                        project.paths(source),
                        early == null
                                ? progress
                                : Previews.ofStored(
                                        stored.sources().get(source),
                                        progress,
                                        art -> early.accept(new OpenedProject(
                                                bare.withArt(index, art), asRead, stored, List.of()))));
            } catch (FileProblem missing) {
                warnings.add(missing.getMessage() + ". The boxes are open without this art");
            }
        }
        warnings.addAll(ArtWarnings.of(project));
        return new OpenedProject(project, asRead, stored, warnings);
    }

    /** Brings art into an existing project: as the new state of the source that it matches, or else as a new source. */
    public static Project update(
            Project project,
            List<Path> paths,
            UnaryOperator<Slicing> settings,
            Progress progress,
            Consumer<String> warnings) {
        for (boolean samePaths : new boolean[] {true, false}) {
            for (int source = 0; source < project.art().size(); source++) {
                if (real(project.paths(source)).equals(real(paths)) != samePaths) {
                    continue;
                }
                ArtSource old = project.fighter().sources().get(source);
                Slicing slicing = settings.apply(old.slicing());
                if (samePaths
                        && !slicing.equals(old.slicing())
                        && slicing.withNodes(old.slicing().nodes()).equals(old.slicing())) {
                    return Reread.of(project, source, slicing.nodes(), progress);
                }
                boolean recut = !slicing.equals(old.slicing());
                Art art = recut
                        ? ArtReader.read(paths, slicing, progress)
                        : GridRefit.read(paths, old, project.art().get(source).memo(), progress);
                if (samePaths || replaces(art, old)) {
                    List<Path> meant = samePaths ? project.paths(source) : paths;
                    return recut
                            ? Recut.of(project, source, meant, slicing, art, progress)
                            : ArtReload.apply(project, source, meant, art, progress);
                }
            }
        }
        return bringIn(project, paths, settings.apply(Slicing.AUTO), progress, warnings);
    }

    private static List<Path> real(List<Path> paths) {
        return paths.stream().map(FileNames::real).toList();
    }

    /** Adds art to a project, under any animations that are boxes alone. */
    public static Project bringIn(
            Project project, List<Path> paths, Slicing slicing, Progress progress, Consumer<String> warnings) {
        Project joined = project.fighter().animations().stream()
                        .anyMatch(animation -> animation.clip() == null && animation.mirrorOf() == null)
                ? ArtImport.layUnder(project, paths, slicing, progress, warnings)
                : ArtImport.add(project, paths, slicing, progress);
        joined.art().get(project.art().size()).warnings().forEach(warnings);
        return joined;
    }

    /** Art takes a source's place when it holds most of that source's animations. */
    private static boolean replaces(Art art, ArtSource old) {
        List<ClipFingerprint> now = art.clips().stream().map(Clip::fingerprint).toList();
        List<ClipFingerprint> before =
                old.clips().stream().filter(clip -> !clip.present().isEmpty()).toList();
        long found = before.stream()
                .filter(was -> now.stream()
                        .anyMatch(clip -> clip.name().equals(was.name())
                                || 2 * ClipMatch.shared(was, clip)
                                        > was.present().size()))
                .count();
        return 2 * found > before.size();
    }
}
