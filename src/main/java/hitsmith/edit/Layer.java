package hitsmith.edit;

import hitsmith.model.BoxKind;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of thing on the canvas: each kind of box, and the markers that have a place but no size. */
public sealed interface Layer {
    /** Those that every fighter has. */
    static List<Layer> builtIn() {
        return Stream.<Layer>concat(
                        BoxKind.BUILT_IN.stream().map(Boxes::new),
                        Stream.of(Marker.ORIGIN, Marker.POINT, Marker.PROJECTILE))
                .toList();
    }

    String noun();

    /** Its short name, on a tool. */
    String label();

    /** As {@code 0xrrggbb}. */
    int colour();

    /** Whether each frame has its own. */
    boolean perFrame();

    static Layer of(BoxKind kind) {
        return new Boxes(kind);
    }

    /** The boxes of one kind. */
    record Boxes(BoxKind kind) implements Layer {
        @Override
        public String noun() {
            return kind.key();
        }

        @Override
        public String label() {
            return kind.label();
        }

        @Override
        public int colour() {
            return kind.colour();
        }

        @Override
        public boolean perFrame() {
            return kind.role() != BoxKind.Role.PUSH;
        }
    }

    /** Things with a place alone. */
    enum Marker implements Layer {
        ORIGIN("Origin", 0x35d49a),
        POINT("Point", 0xd57bff),
        PROJECTILE("Projectile", 0xff8f33),
        /** The art itself, which is moved to line its frame up with the others. */
        DRAWING("Line up", 0xf3f5f8);

        private final String label;
        private final int colour;

        Marker(String label, int colour) {
            this.label = label;
            this.colour = colour;
        }

        @Override
        public String noun() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public int colour() {
            return colour;
        }

        @Override
        public boolean perFrame() {
            return this == POINT || this == PROJECTILE;
        }
    }
}
