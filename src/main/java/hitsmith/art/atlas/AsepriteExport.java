package hitsmith.art.atlas;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.FrameNames;
import hitsmith.art.clip.LayerStack;
import hitsmith.art.clip.NumberedName;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.Slice;
import hitsmith.art.clip.StoredFrames;
import hitsmith.art.clip.Tag;
import hitsmith.art.image.Blend;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts an Aseprite sprite sheet back together. Its tags and slices count the frames of the original file, whatever the
 * export left out, split or added, so only the items' names say which frame each one is.
 */
final class AsepriteExport {
    /** As in {@code hero (arm) #punch 3.aseprite}. */
    private static final Pattern DEFAULT_NAME = Pattern.compile("(?s)(.*?)(?: #(.+?))?(?: (\\d{1,6}))?");

    /** One frame, with its layers stacked. The number is -1 where the name has none. */
    private record Item(String title, @Nullable String tag, int number, Cel cel, List<ArtMark> marks) {}

    private final Atlas atlas;
    private final ReadContext reading;
    private final List<Item> items = new ArrayList<>();

    AsepriteExport(Atlas atlas, List<Cel> cels, ReadContext reading) {
        this.atlas = atlas;
        this.reading = reading;
        boolean split = splitLayers(atlas);
        Map<String, List<Integer>> frames = new LinkedHashMap<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int i = 0; i < cels.size(); i++) {
            String name = FrameNames.withoutExtension(atlas.regions().get(i).name());
            String frame = split ? withoutLayer(name, atlas.layers().get(layerOf(atlas, name))) : name;
            frames.computeIfAbsent(seen.merge(name, 1, Integer::sum) + " " + frame, any -> new ArrayList<>())
                    .add(i);
        }
        frames.forEach((key, layers) -> items.add(item(key.substring(key.indexOf(' ') + 1), layers, cels, split)));
    }

    /** Whether the frames' names have more to say than their order does. */
    static boolean fits(Atlas atlas) {
        return !atlas.tags().isEmpty() || !atlas.slices().isEmpty() || splitLayers(atlas);
    }

    private static boolean splitLayers(Atlas atlas) {
        Set<Integer> used = atlas.regions().stream()
                .map(region -> layerOf(atlas, FrameNames.withoutExtension(region.name())))
                .collect(Collectors.toSet());
        boolean bracketed =
                atlas.regions().stream().allMatch(region -> region.name().contains("("));
        // A layer may be named as a tag is, and then a name such as walk_1 could mean either.
        return used.size() > 1
                && !used.contains(-1)
                && (bracketed
                        || atlas.tags().stream().noneMatch(tag -> atlas.layers().contains(tag.name())));
    }

    private static int layerOf(Atlas atlas, String name) {
        int bracketed = IntStream.range(0, atlas.layers().size())
                .filter(i -> name.contains("(" + atlas.layers().get(i) + ")"))
                .findFirst()
                .orElse(-1);
        return bracketed >= 0 ? bracketed : longestWithin(name, atlas.layers());
    }

    /** The index of the longest of these that the name holds as whole words, or -1. */
    private static int longestWithin(String name, List<String> words) {
        return IntStream.range(0, words.size())
                .filter(i -> place(name, words.get(i)) >= 0)
                .boxed()
                .max(Comparator.comparingInt(i -> words.get(i).length()))
                .orElse(-1);
    }

    private static int place(String name, String word) {
        for (int at = word.isEmpty() ? -1 : name.indexOf(word); at >= 0; at = name.indexOf(word, at + 1)) {
            int end = at + word.length();
            if ((at == 0 || !Character.isLetter(name.charAt(at - 1)))
                    && (end == name.length() || !Character.isLetter(name.charAt(end)))) {
                return at;
            }
        }
        return -1;
    }

    private static String withoutLayer(String name, String layer) {
        String plain = name.replace(" (" + layer + ")", "").replace("(" + layer + ")", "");
        int at = place(name, layer);
        return !plain.equals(name) ? plain : name.substring(0, at) + name.substring(at + layer.length());
    }

    private Item item(String name, List<Integer> regions, List<Cel> cels, boolean split) {
        Cel cel = cels.get(regions.get(0));
        List<ArtMark> marks = List.of();
        if (split) {
            LayerStack stack = new LayerStack(cel.sprite().width(), cel.sprite().height(), reading);
            ToIntFunction<Integer> depth = i -> layerOf(
                    atlas, FrameNames.withoutExtension(atlas.regions().get(i).name()));
            for (int region :
                    regions.stream().sorted(Comparator.comparingInt(depth)).toList()) {
                stack.add(
                        atlas.layers().get(depth.applyAsInt(region)),
                        cels.get(region).sprite().whole(),
                        1,
                        Blend.NORMAL);
            }
            cel = cel.withSprite(Sprite.of(stack.picture()));
            marks = stack.marks();
        }
        Matcher parts = DEFAULT_NAME.matcher(name.length() > 300 ? "" : name);
        if (parts.matches() && (parts.group(2) != null || parts.group(3) != null)) {
            return new Item(
                    parts.group(1),
                    parts.group(2),
                    parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3)),
                    cel,
                    marks);
        }
        return new Item(
                NumberedName.of(name).base(), null, NumberedName.of(name).number(), cel, marks);
    }

    List<Clip> clips() {
        atlas.slices().forEach(slice -> slice.warnIfStill(atlas.file(), items.size(), reading));
        List<String> tagNames = atlas.tags().stream().map(Tag::name).toList();
        if (items.stream().anyMatch(item -> item.tag() != null)) {
            return byTag(item -> requireNonNullElse(item.tag(), "untagged"));
        }
        if (items.stream().allMatch(item -> longestWithin(item.title(), tagNames) >= 0) && !inPlace(tagNames)) {
            return byTag(item -> tagNames.get(longestWithin(item.title(), tagNames)));
        }
        Map<String, List<Item>> files = grouped(Item::title);
        boolean countAgain = IntStream.range(1, atlas.tags().size())
                .anyMatch(i ->
                        atlas.tags().get(i).from() <= atlas.tags().get(i - 1).from());
        if (files.size() > 1
                && files.values().stream().allMatch(file -> atlas.tags().isEmpty() || !namedAsTags(file, tagNames))
                && (countAgain || lastTagged(atlas.tags()) < items.size() - 1)
                && lastTagged(atlas.tags())
                        < files.values().stream()
                                .mapToInt(file -> numbered(file, 0).size())
                                .max()
                                .orElse(0)) {
            return byFile(files);
        }
        return file(
                files.size() == 1 ? numbered(items, lastTagged(atlas.tags()) + 1) : items,
                atlas.tags(),
                FileNames.stem(atlas.file()));
    }

    private static boolean namedAsTags(List<Item> file, List<String> tagNames) {
        return longestWithin(file.get(0).title(), tagNames) >= 0;
    }

    /** Whether each item lies within the tag that it is named after. */
    private boolean inPlace(List<String> tagNames) {
        return lastTagged(atlas.tags()) < items.size()
                && IntStream.range(0, items.size())
                        .allMatch(i -> atlas.tags().stream()
                                .anyMatch(tag -> tag.from() <= i
                                        && i <= tag.to()
                                        && tag.name()
                                                .equals(tagNames.get(longestWithin(
                                                        items.get(i).title(), tagNames)))));
    }

    private static int lastTagged(List<Tag> tags) {
        return tags.stream().mapToInt(Tag::to).max().orElse(-1);
    }

    private Map<String, List<Item>> grouped(Function<Item, String> key) {
        return items.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private List<Clip> byTag(Function<Item, String> tagOf) {
        List<Clip> clips = new ArrayList<>();
        List<Tag> unused = new ArrayList<>(atlas.tags());
        // Files that are packed together may each have a tag of one name.
        for (List<Item> run : grouped(item -> (item.tag() == null ? "" : item.title()) + "#" + tagOf.apply(item))
                .values()) {
            String name = tagOf.apply(run.get(0));
            Tag tag = unused.stream()
                    .filter(one -> one.name().equals(name))
                    .findFirst()
                    .orElse(new Tag(name, 0, run.size() - 1, false, false, 0));
            unused.remove(tag);
            int length = tag.to() - tag.from() + 1;
            // Numbers count from the tag's start, or from the file's.
            int base = run.stream().allMatch(item -> item.number() >= tag.from())
                            && run.stream().anyMatch(item -> item.number() >= length)
                    ? tag.from()
                    : 0;
            List<Item> frames = run.size() >= length ? inOrder(run) : filled(inOrder(run), base, length);
            clips.addAll(stored(frames, tag.from())
                    .clips(
                            List.of(new Tag(name, 0, frames.size() - 1, tag.reverse(), tag.pingPong(), tag.repeat())),
                            name));
        }
        return clips;
    }

    /** Tags are listed file by file, and each file's count from 0 again. */
    private List<Clip> byFile(Map<String, List<Item>> files) {
        List<Clip> clips = new ArrayList<>();
        Deque<Tag> left = new ArrayDeque<>(atlas.tags());
        boolean sure = true;
        for (List<Item> run : files.values()) {
            List<Item> frames = numbered(run, 0);
            List<Tag> own = new ArrayList<>();
            while (!left.isEmpty()
                    && left.element().to() < frames.size()
                    && (own.isEmpty() || follows(own.get(own.size() - 1), left.element(), frames.size()))) {
                own.add(left.remove());
            }
            sure &= atlas.tags().isEmpty() || lastTagged(own) == frames.size() - 1;
            clips.addAll(file(frames, own, run.get(0).title()));
        }
        if (!sure || !left.isEmpty()) {
            reading.warn(
                    atlas.file(),
                    "it was exported from several files, and does not say which file each tag belongs to, so that was guessed. Export with Split Tags to be sure");
        }
        return clips;
    }

    private static boolean follows(Tag last, Tag next, int frames) {
        return next.from() > last.from()
                || (next.from() == last.from() && next.to() < last.to() && last.to() < frames - 1);
    }

    private List<Clip> file(List<Item> frames, List<Tag> tags, String restName) {
        if (lastTagged(tags) >= frames.size()) {
            reading.warn(
                    atlas.file(),
                    "its tags count " + (lastTagged(tags) + 1L) + " frames, but it holds " + frames.size()
                            + ", so animations may have the wrong ones. Export with {tag} and {frame} in the item filename");
        }
        return stored(frames, 0).clips(tags, restName);
    }

    private static List<Item> inOrder(List<Item> run) {
        return run.stream().sorted(Comparator.comparingInt(Item::number)).toList();
    }

    /** One file's frames, of which there were at least so many. */
    private List<Item> numbered(List<Item> run, int least) {
        List<Item> sorted = inOrder(run);
        int first = sorted.get(0).number();
        int last = sorted.get(sorted.size() - 1).number();
        if (last - first + 1 == sorted.size() && sorted.size() >= least) {
            return sorted;
        }
        int base = first > 0 && last >= least ? 1 : 0;
        return filled(sorted, base, Math.max(last + 1 - base, least));
    }

    /** Ignore Empty leaves gaps in the numbers. Names without numbers stay as they are. */
    private List<Item> filled(List<Item> sorted, int base, int length) {
        Map<Integer, Item> byNumber = new HashMap<>();
        sorted.forEach(item -> byNumber.put(item.number() - base, item));
        if (byNumber.size() < sorted.size()
                || length > 2 * sorted.size() + 1
                || byNumber.keySet().stream().anyMatch(at -> at < 0 || at >= length)) {
            return sorted;
        }
        reading.warn(
                atlas.file(),
                "it leaves out empty frames. They are put back, and each is guessed to last as long as the frame before it");
        List<Item> frames = new ArrayList<>();
        for (int at = 0; at < length; at++) {
            Item near = frames.isEmpty() ? sorted.get(0) : frames.get(at - 1);
            Sprite blank = Sprite.empty(
                    near.cel().sprite().width(), near.cel().sprite().height());
            frames.add(byNumber.getOrDefault(
                    at, new Item(near.title(), null, at + base, near.cel().withSprite(blank), List.of())));
        }
        return frames;
    }

    /** {@code first} is the first one's frame in the original file. */
    private StoredFrames stored(List<Item> frames, int first) {
        return new StoredFrames(
                frames.stream().map(Item::cel).toList(),
                IntStream.range(0, frames.size())
                        .mapToObj(i -> Stream.concat(
                                        Slice.marksOn(first + i, atlas.slices()).stream(),
                                        frames.get(i).marks().stream())
                                .toList())
                        .toList());
    }
}
