package hitsmith.export;

import hitsmith.model.Animation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a project has and an export cannot hold, as sentences. */
public final class Losses {
    private static final int MOST_NAMED = 12;

    private final List<String> sentences = new ArrayList<>();

    public void add(String sentence) {
        sentences.add(sentence);
    }

    /** Adds a sentence that ends with the animations' names, if there are any. */
    public void add(String start, Stream<Animation> animations) {
        List<String> names = animations.map(Animation::name).toList();
        if (!names.isEmpty()) {
            add(start
                    + String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())))
                    + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more." : "."));
        }
    }

    public List<String> all() {
        return List.copyOf(sentences);
    }
}
