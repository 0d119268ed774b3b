package hitsmith.art.unity;

import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.ScenePart;
import hitsmith.art.clip.SceneParts;
import hitsmith.io.json.JsonValue;
import hitsmith.model.source.NodeRole;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A clip's animation events. */
final class ClipEvents {
    private record Event(double time, String function, ScenePart part) {}

    private final List<Event> events;

    ClipEvents(JsonValue clip, SceneParts parts) {
        events = clip.get("m_Events").items().stream()
                .filter(event -> !event.get("functionName").text("").isBlank())
                .map(event -> {
                    String function = event.get("functionName").text();
                    return new Event(
                            Curves.exact(event.get("time").number()),
                            function,
                            parts.add(ScenePart.of(
                                    ".:" + function + "()",
                                    ScenePart.Sort.TRACK,
                                    PartNames.call(function, function),
                                    "an animation event")));
                })
                .sorted(Comparator.comparingDouble(Event::time))
                .toList();
    }

    /** Those that count for a span of time. One that is made a lane lasts until another closes it, or to the end of its clip. */
    Stream<ScenePart> on(double from, double until) {
        return events.stream()
                .filter(event -> event.time < until
                        && (event.part.is(NodeRole.Type.EVENT)
                                ? event.time >= from
                                : !PartNames.closed(
                                        event.function,
                                        events.stream()
                                                .filter(other -> other.time > event.time && other.time < until)
                                                .map(Event::function))))
                .map(Event::part);
    }

    /** Whether events such as {@code EnableHitbox} have left the hitboxes on by a time; null unless one of them switches those on. */
    @Nullable
    Boolean strikingBefore(double time) {
        List<Event> switching = events.stream()
                .filter(event -> PartNames.switches(event.function) != null && PartNames.aboutHitboxes(event.function))
                .toList();
        return switching.stream().noneMatch(ClipEvents::switchesOn)
                ? null
                : switching.stream()
                        .filter(event -> event.time < time)
                        .reduce((earlier, later) -> later)
                        .filter(ClipEvents::switchesOn)
                        .isPresent();
    }

    private static boolean switchesOn(Event event) {
        return Boolean.TRUE.equals(PartNames.switches(event.function));
    }
}
