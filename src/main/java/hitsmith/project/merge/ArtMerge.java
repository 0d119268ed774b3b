package hitsmith.project.merge;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.SetAside;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.project.art.SourceChange;
import hitsmith.property.ListMerge;
import hitsmith.property.Merge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Brings all sides of a merge to the same art, so that a frame's drawing and its boxes mean the same on each. */
final class ArtMerge {
    private final List<ArtSource> sources = new ArrayList<>();
    private final Merge<Fighter> caughtUp;

    ArtMerge(Merge<Fighter> given) {
        Fighter base = given.base();
        int common = base == null
                ? 0
                : Math.min(
                        base.sources().size(),
                        Math.min(
                                given.ours().sources().size(),
                                given.theirs().sources().size()));
        Merge<Fighter> sides =
                given.with("", base, given.ours(), withSourcesAfter(given.theirs(), given.ours(), common));
        for (int index = 0; index < sides.theirs().sources().size(); index++) {
            ArtSource theirs = sides.theirs().sources().get(index);
            ArtSource ours = index < given.ours().sources().size()
                    ? given.ours().sources().get(index)
                    : theirs;
            sources.add(sides.with(
                            "art[" + index + "]",
                            base != null && index < common ? base.sources().get(index) : null,
                            ours,
                            theirs)
                    .result(ArtMerge::source));
        }
        caughtUp = sides.part("", this::followed);
    }

    /** Both may have added a source at one index, so theirs come after ours, unless they are of the same files. */
    private static Fighter withSourcesAfter(Fighter theirs, Fighter ours, int common) {
        List<ArtSource> sources = new ArrayList<>(ours.sources());
        List<Integer> places = new ArrayList<>();
        for (ArtSource source : theirs.sources()) {
            int place = places.size() < common
                    ? places.size()
                    : IntStream.range(common, sources.size())
                            .filter(i -> !places.contains(i)
                                    && sources.get(i).paths().equals(source.paths()))
                            .findFirst()
                            .orElse(sources.size());
            places.add(place);
            if (place == sources.size()) {
                sources.add(source);
            }
            sources.set(place, source);
        }
        return theirs.withSources(sources)
                .withEachAnimation(one -> one.clip() == null
                        ? one
                        : one.withClip(
                                one.clip().withSource(places.get(one.clip().source()))));
    }

    private static ArtSource source(Merge<ArtSource> merge) {
        ArtSource settings = merge.part("", one -> one.withClips(List.of())).result(ArtSource.TYPE::merged);
        return settings.withClips(ListMerge.of(
                merge.part("clips", ArtSource::clips),
                false,
                ClipFingerprint::name,
                ClipFingerprint::name,
                ArtMerge::clip));
    }

    /** A newer release remembers more of the same drawings, which is no change to them. */
    private static ClipFingerprint clip(Merge<ClipFingerprint> merge) {
        Merge<Object> pixels = merge.part("", ArtMerge::pixels);
        return pixels.result(both -> both.conflict("", "")).equals(pixels.ours()) ? merge.ours() : merge.theirs();
    }

    private static Object pixels(ClipFingerprint clip) {
        return List.of(
                clip.width(),
                clip.height(),
                clip.present().stream()
                        .map(one -> List.of(one.hash(), one.fingerprint().corner()))
                        .toList());
    }

    private Fighter followed(Fighter side) {
        Fighter fighter = side;
        for (int index = 0; index < side.sources().size(); index++) {
            if (!side.sources().get(index).clips().equals(sources.get(index).clips())) {
                fighter = withAbsentDrawingsListed(SourceChange.caughtUp(fighter, index, sources.get(index)), index);
            }
        }
        return fighter;
    }

    /** A frame that is set aside counts the absent drawings too, and each side may remember other ones. They are all put in one list. */
    private Fighter withAbsentDrawingsListed(Fighter side, int index) {
        return side.withEachAnimation(animation -> {
            ClipLink link = animation.clip();
            ClipFingerprint own = link == null || link.source() != index
                    ? null
                    : side.sources().get(index).clip(link.name());
            return own == null
                    ? animation
                    : animation.withSetAside(animation.setAside().stream()
                            .map(aside -> new SetAside(
                                    aside.frame()
                                            .withDrawing(listed(
                                                    index,
                                                    own,
                                                    own.drawings()
                                                            .get(aside.frame().drawing()))),
                                    aside.place()))
                            .toList());
        });
    }

    private int listed(int source, ClipFingerprint own, DrawingFingerprint absent) {
        ClipFingerprint clip = requireNonNullElse(sources.get(source).clip(own.name()), own);
        int known = IntStream.range(0, clip.drawings().size())
                .filter(i -> !clip.drawings().get(i).present()
                        && clip.drawings().get(i).hash() == absent.hash())
                .findFirst()
                .orElse(-1);
        remember(
                source,
                known >= 0
                        ? clip
                        : clip.withDrawings(Stream.concat(clip.drawings().stream(), Stream.of(absent))
                                .toList()));
        return known >= 0 ? known : clip.drawings().size();
    }

    private void remember(int source, ClipFingerprint clip) {
        List<ClipFingerprint> clips = new ArrayList<>(sources.get(source).clips());
        int place = clips.indexOf(sources.get(source).clip(clip.name()));
        if (place < 0) {
            clips.add(clip);
        } else {
            clips.set(place, clip);
        }
        sources.set(source, sources.get(source).withClips(clips));
    }

    Merge<Fighter> caughtUp() {
        return caughtUp;
    }

    /** The fighter with the merged art and these animations. A clip that only one side still shows is remembered for it. */
    Fighter withSources(Fighter fighter, List<Animation> animations) {
        for (ClipLink link : animations.stream()
                .map(Animation::clip)
                .filter(Objects::nonNull)
                .toList()) {
            Stream.of(caughtUp.ours(), caughtUp.theirs())
                    .filter(side -> link.source() < side.sources().size()
                            && sources.get(link.source()).clip(link.name()) == null)
                    .flatMap(side ->
                            Stream.ofNullable(side.sources().get(link.source()).clip(link.name())))
                    .findFirst()
                    .ifPresent(clip -> remember(link.source(), clip));
        }
        return fighter.withSources(sources).withAnimations(animations);
    }
}
