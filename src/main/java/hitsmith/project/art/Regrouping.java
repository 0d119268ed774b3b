package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.model.Names;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import hitsmith.model.source.Join;
import hitsmith.model.source.Slicing;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows art that was last read by older readers, which may have grouped the same drawings into other clips. The art itself need not have
 * changed, so each animation keeps its drawings: where they are no longer one clip of their own, a join makes them one.
 */
record Regrouping(Slicing slicing, Art art, ClipPairing pairing) {
    /** The last version of the readers whose clips held other drawings than today's. */
    static final int LAST_TO_GROUP_OTHERWISE = 1;

    /** For clips that are grouped as they were. */
    static Regrouping none(ArtSource old, Art read, int[] successor, IntPredicate used) {
        return new Regrouping(old.slicing(), read, RenamedStrips.paired(old.clips(), read, successor, used));
    }

    /** {@code usual} pairs the clips as for any other change of art. */
    static Regrouping of(ArtSource old, Art read, int[] usual, IntPredicate used) {
        List<ClipFingerprint> before = old.clips();
        List<ClipFingerprint> plain =
                read.clips().stream().map(Clip::fingerprint).toList();
        Set<Long> known = ClipMatch.hashes(
                before.stream().flatMap(clip -> clip.drawings().stream()).toList());
        List<Join> joins = new ArrayList<>(old.slicing().joins());
        Art art = read;
        int[] successor = usual.clone();
        for (int index = 0; index < before.size(); index++) {
            ClipFingerprint was = before.get(index);
            List<ClipFingerprint> parts =
                    used.test(index) ? parts(was, usual[index] < 0 ? null : plain.get(usual[index]), plain) : List.of();
            if (!parts.isEmpty() && (usual[index] < 0 || !parts.equals(List.of(plain.get(usual[index]))))) {
                Join join = new Join(
                        Names.unique(
                                was.name(), art.clips().stream().map(Clip::name).toList()),
                        placed(was, parts));
                joins.add(join);
                successor[index] = art.clips().size();
                art = art.with(join);
            }
        }
        Art joined = art;
        List<ClipFingerprint> now =
                joined.clips().stream().map(Clip::fingerprint).toList();
        ClipPairing paired = ClipPairing.of(before, now, successor, false);
        return new Regrouping(
                old.slicing().withJoins(joins),
                joined,
                new ClipPairing(
                        paired.successor(),
                        paired.foreign(),
                        false,
                        (clip, drawing) ->
                                known.contains(clip.drawings().get(drawing).hash())
                                        || cutShort(joined, clip, drawing)));
    }

    /** The clips that now hold an old clip's drawings, in order. Its successor is looked in first. */
    private static List<ClipFingerprint> parts(
            ClipFingerprint was, @Nullable ClipFingerprint successor, List<ClipFingerprint> all) {
        Set<ClipFingerprint> parts = new LinkedHashSet<>();
        for (DrawingFingerprint drawing : was.present()) {
            Stream.of(parts.stream(), Stream.ofNullable(successor), all.stream())
                    .flatMap(clips -> clips)
                    .filter(clip -> !drawing.fingerprint().blank()
                            && find(clip, drawing).isPresent())
                    .findFirst()
                    .ifPresent(parts::add);
        }
        return List.copyOf(parts);
    }

    private static Optional<Fingerprint> find(ClipFingerprint clip, DrawingFingerprint drawing) {
        return clip.drawings().stream()
                .filter(other -> other.hash() == drawing.hash())
                .findFirst()
                .map(DrawingFingerprint::fingerprint);
    }

    /** The parts lie so that their drawings are where they were beside one another. */
    private static List<Join.Part> placed(ClipFingerprint was, List<ClipFingerprint> parts) {
        List<Point> shifts = parts.stream()
                .map(part -> was.present().stream()
                        .filter(drawing -> !drawing.fingerprint().blank())
                        .flatMap(drawing -> find(part, drawing).map(drawing.fingerprint()::shiftFrom).stream())
                        .findFirst()
                        .orElseThrow())
                .toList();
        int left = Math.min(0, shifts.stream().mapToInt(Point::x).min().orElseThrow());
        int top = Math.min(0, shifts.stream().mapToInt(Point::y).min().orElseThrow());
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new Join.Part(parts.get(i).name(), shifts.get(i).plus(-left, -top)))
                .toList();
    }

    /** A cell that the sheet ends within was always there, though the older readers left it out. */
    private static boolean cutShort(Art art, ClipFingerprint clip, int drawing) {
        Cel cel = requireNonNull(art.clip(clip.name())).cels().get(drawing);
        Rect cell = cel.cell();
        return cell != null
                && (cell.w() < cel.sprite().width() || cell.h() < cel.sprite().height());
    }
}
