package hitsmith.model;

import hitsmith.model.source.Backdrop;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How boxes are drafted. The classic method ignores the rest.
 *
 * @param hurtDetail the most hurtboxes on a frame, where they are tight to each drawing
 * @param hitDetail the most hitboxes on a frame
 * @param inset pixels taken off each side of a box
 * @param round whether boxes are circles and capsules
 * @param notBody colours, as {@code 0xrrggbb}, that never get a hurtbox
 * @param like the style that drafts start from, or null for the detector's own
 * @param taught that style with the lessons that a person has taken from this fighter, or null
 */
@RecordBuilder
public record DraftSettings(
        Method method,
        BodyStyle body,
        int hurtDetail,
        int hitDetail,
        int inset,
        boolean round,
        List<Integer> notBody,
        @Nullable LearnedStyle like,
        @Nullable LearnedStyle taught)
        implements DraftSettingsBuilder.With {
    public static final int MOST_DETAIL = 4;
    public static final int MOST_INSET = 64;
    public static final DraftSettings STANDARD =
            new DraftSettings(Method.AUTO, BodyStyle.PARTS, 3, 2, 0, false, List.of(), null, null);

    /** All but the learned styles, which are long and have lines of their own. A project that names no body style is from before postures. */
    static final RecordType<DraftSettings> TYPE = new RecordType<>(
            STANDARD,
            List.of(
                    Property.of(
                                    "method",
                                    "method",
                                    Types.choice(Method.class),
                                    STANDARD.method,
                                    DraftSettings::method,
                                    DraftSettings::withMethod)
                            .always(),
                    Property.of(
                            "body",
                            "body style",
                            Types.choice(BodyStyle.class),
                            BodyStyle.TIGHT,
                            DraftSettings::body,
                            DraftSettings::withBody),
                    Property.of(
                                    "hurtDetail",
                                    "most hurtboxes",
                                    Types.whole(1, MOST_DETAIL),
                                    STANDARD.hurtDetail,
                                    DraftSettings::hurtDetail,
                                    DraftSettings::withHurtDetail)
                            .always(),
                    Property.of(
                                    "hitDetail",
                                    "most hitboxes",
                                    Types.whole(1, MOST_DETAIL),
                                    STANDARD.hitDetail,
                                    DraftSettings::hitDetail,
                                    DraftSettings::withHitDetail)
                            .always(),
                    Property.of(
                                    "inset",
                                    "inset",
                                    Types.whole(0, MOST_INSET),
                                    STANDARD.inset,
                                    DraftSettings::inset,
                                    DraftSettings::withInset)
                            .always(),
                    Property.of(
                            "round", "round boxes", Types.FLAG, false, DraftSettings::round, DraftSettings::withRound),
                    Property.of(
                            "notBody",
                            "colours that are not body",
                            CollectionTypes.distinct(Backdrop.COLOUR),
                            List.of(),
                            DraftSettings::notBody,
                            DraftSettings::withNotBody)));

    /** Smooth art has no two pixels alike, so a colour that is not body takes in its neighbours. */
    private static final int NEAR = 14;

    /** A way to draft. */
    public enum Method {
        AUTO,
        CLASSIC
    }

    public DraftSettings {
        Limits.require("the hurtbox detail", hurtDetail, 1, MOST_DETAIL);
        Limits.require("the hitbox detail", hitDetail, 1, MOST_DETAIL);
        Limits.require("the inset", inset, 0, MOST_INSET);
        notBody = notBody.stream().map(colour -> colour & 0xffffff).distinct().toList();
    }

    /** What was taught on top of another style goes with that style. */
    public DraftSettings startingFrom(@Nullable LearnedStyle style) {
        return withLike(style).withTaught(null);
    }

    /** Whether marking the one colour as not body marks the other too. */
    public static boolean takesIn(int marked, int other) {
        return near(marked, other, 0) && near(marked, other, 8) && near(marked, other, 16);
    }

    private static boolean near(int a, int b, int shift) {
        return Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) <= NEAR;
    }
}
