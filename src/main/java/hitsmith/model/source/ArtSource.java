package hitsmith.model.source;

import hitsmith.io.json.JsonObject;
import hitsmith.problem.InputProblem;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that were opened together, and how they are cut.
 *
 * @param paths absolute while the project is open; the project file holds them relative to itself
 * @param readerVersion of the readers that gave these clips. Newer ones may group the same drawings into other clips
 */
@RecordBuilder
public record ArtSource(List<String> paths, Slicing slicing, int readerVersion, List<ClipFingerprint> clips)
        implements ArtSourceBuilder.With {
    /** It goes up when a release reads the same art into other clips. */
    public static final int READER_VERSION = 3;

    public static final Property<ArtSource, List<ClipFingerprint>> CLIPS = Property.of(
                    "clips",
                    "drawings",
                    CollectionTypes.list(new ClipFingerprintType()),
                    List.<ClipFingerprint>of(),
                    ArtSource::clips,
                    ArtSource::withClips)
            .always();

    public static final RecordType<ArtSource> TYPE = new RecordType<>(
            new ArtSource(List.of("."), Slicing.AUTO, READER_VERSION, List.of()),
            Stream.of(
                            List.<Property<ArtSource, ?>>of(Property.required(
                                    "paths",
                                    "paths",
                                    CollectionTypes.list(Types.PATH),
                                    ArtSource::paths,
                                    ArtSource::withPaths)),
                            Slicing.TYPE.within(ArtSource::slicing, ArtSource::withSlicing),
                            List.<Property<ArtSource, ?>>of(
                                    Property.of(
                                                    "readerVersion",
                                                    "reader version",
                                                    Types.whole(1, Integer.MAX_VALUE),
                                                    READER_VERSION,
                                                    ArtSource::readerVersion,
                                                    ArtSource::withReaderVersion)
                                            .always(),
                                    CLIPS))
                    .flatMap(List::stream)
                    .toList(),
            JsonObject::block);

    public ArtSource {
        if (paths.isEmpty()) {
            throw new InputProblem("art needs at least one path");
        }
        paths = List.copyOf(paths);
        clips = List.copyOf(clips);
    }

    public @Nullable ClipFingerprint clip(String name) {
        return clips.stream()
                .filter(clip -> clip.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
