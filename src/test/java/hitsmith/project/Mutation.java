package hitsmith.project;

import hitsmith.model.Animation;
import hitsmith.model.AnimationSet;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.problem.InputProblem;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One small change to a fighter, found by reflection, so that a new component is covered without anyone listing it.
 *
 * @param component the innermost one that changes, such as {@code Hit.damage}
 */
record Mutation(String component, String place, UnaryOperator<Object> change) {
    Fighter on(Fighter fighter) {
        return (Fighter) change.apply(fighter);
    }

    /** The first change that the model accepts, for each component in each kind of place. */
    static List<Mutation> of(Fighter fighter, Consumer<Fighter> requireValid) {
        Map<String, Mutation> found = new LinkedHashMap<>();
        for (Mutation one : within(fighter, "", "").toList()) {
            try {
                if (!found.containsKey(one.place) && !one.on(fighter).equals(fighter)) {
                    requireValid.accept(one.on(fighter));
                    found.put(one.place, one);
                }
            } catch (InputProblem | IllegalArgumentException refused) {
                // Another change to the same component takes its place.
            }
        }
        return List.copyOf(found.values());
    }

    /** Every component that ends in a plain value, of every record that a fighter can hold. */
    static Set<String> components() {
        Set<String> names = new TreeSet<>();
        addComponents(Fighter.class, "", names, new HashSet<>());
        return names;
    }

    private static void addComponents(
            java.lang.reflect.Type type, String component, Set<String> names, Set<Class<?>> seen) {
        if (type instanceof ParameterizedType generic) {
            addComponents(
                    generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1],
                    component,
                    names,
                    seen);
        } else if (type == AnimationSet.class) {
            addComponents(Animation.class, component, names, seen);
        } else if (type instanceof Class<?> sealed && sealed.isInterface()) {
            Stream.of(sealed.getPermittedSubclasses()).forEach(one -> addComponents(one, component, names, seen));
        } else if (!(type instanceof Class<?> record && record.isRecord())) {
            names.add(component);
        } else if (seen.add(record)) {
            Stream.of(record.getRecordComponents())
                    .forEach(part -> addComponents(part.getGenericType(), name(part), names, seen));
        }
    }

    private static String name(RecordComponent part) {
        return part.getDeclaringRecord().getSimpleName() + "." + part.getName();
    }

    private static Stream<Mutation> within(Object value, String component, String place) {
        if (value instanceof AnimationSet set) {
            return within(set.views(), component, place)
                    .map(one -> one.inside(old -> Fighter.of(
                                    "",
                                    ((List<?>) one.change.apply(((AnimationSet) old).views()))
                                            .stream().map(Animation.class::cast).toList())
                            .animationSet()));
        }
        if (value instanceof Record) {
            return Stream.of(value.getClass().getRecordComponents())
                    .flatMap(part -> within(get(value, part), name(part), place + "/" + name(part))
                            .map(one -> one.inside(old -> with(old, part, one.change.apply(get(old, part))))));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .flatMap(entry -> within(entry.getValue(), component, place)
                            .map(one -> one.inside(old -> {
                                Map<Object, Object> changed = new HashMap<>((Map<?, ?>) old);
                                changed.computeIfPresent(entry.getKey(), (key, was) -> one.change.apply(was));
                                return changed;
                            })));
        }
        if (value instanceof Collection<?> all) {
            List<?> items = List.copyOf(all);
            return IntStream.range(0, items.size())
                    .boxed()
                    .flatMap(i -> within(items.get(i), component, place)
                            .map(one -> one.inside(old -> {
                                List<Object> changed = new ArrayList<>((Collection<?>) old);
                                changed.set(i, one.change.apply(changed.get(i)));
                                return old instanceof Set ? new HashSet<>(changed) : changed;
                            })));
        }
        return others(value).map(other -> new Mutation(component, place, old -> other));
    }

    private Mutation inside(UnaryOperator<Object> outer) {
        return new Mutation(component, place, outer);
    }

    private static Stream<?> others(Object value) {
        if (value instanceof Enum<?> constant) {
            return Stream.of(constant.getDeclaringClass().getEnumConstants());
        }
        if (value instanceof Integer number) {
            return Stream.of(number + 1, number - 1);
        }
        if (value instanceof Long number) {
            return Stream.of(number + 1);
        }
        if (value instanceof Double number) {
            return Stream.of(number + 0.5);
        }
        if (value instanceof Boolean flag) {
            return Stream.of(!flag);
        }
        // A project holds unknown keys as JSON, so a digit is the one ending that suits every text.
        return value == null ? Stream.empty() : Stream.of((String) value + "7");
    }

    private static Object get(Object record, RecordComponent part) {
        try {
            return part.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name(part), e);
        }
    }

    private static Object with(Object record, RecordComponent changed, Object value) {
        RecordComponent[] parts = record.getClass().getRecordComponents();
        if (record instanceof BoxKind kind && changed.getName().equals("key")) {
            return BoxKind.own((String) value, kind.colour());
        }
        try {
            return record.getClass()
                    .getDeclaredConstructor(
                            Stream.of(parts).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(Stream.of(parts)
                            .map(part -> part.getName().equals(changed.getName()) ? value : get(record, part))
                            .toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
