package hitsmith.model;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Expectation;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A fighter's own properties. Those of its animations, frames and hits are declared with their records. */
public final class FighterProperties {
    public static final Property<Fighter, String> ID = Property.of(
                    "id", "id", Types.TEXT, "", Fighter::id, Fighter::withId)
            .usedFor(Use.PROJECT);
    public static final Property<Fighter, String> NAME = Property.of(
                    "character", "name", Types.TEXT, "", Fighter::name, Fighter::withName)
            .usedFor(Use.GAME)
            .always()
            .explained("The fighter's name in exports");
    public static final Property<Fighter, Integer> TICK_RATE = Property.of(
                    "tickRate",
                    "ticks per second",
                    Types.whole(1, Limits.TICK_RATE),
                    Fighter.DEFAULT_TICK_RATE,
                    Fighter::tickRate,
                    Fighter::withTickRate)
            .usedFor(Use.GAME)
            .always()
            .explained("The game's fixed update rate. Unity's default is 50");

    /** Games are given it on each animation, in that animation's pixels. */
    public static final Property<Fighter, Sourced<Rect>> PUSHBOX = Sourced.<Fighter, Rect>property(
                    "pushbox",
                    "pushbox",
                    GeometryTypes.RECT,
                    new Sourced<>(Fighter.USUAL_PUSHBOX, Provenance.DRAFTED),
                    one -> new Sourced<>(one.pushbox(), one.pushboxProvenance()),
                    (one, box) -> one.withPushbox(box.value()).withPushboxProvenance(box.provenance()))
            .usedFor(Use.PROJECT)
            .always();

    public static final Property<Fighter, Physics> PHYSICS = Property.of(
                    "physics", "physics", Physics.TYPE, Physics.BY_HEIGHT, Fighter::physics, Fighter::withPhysics)
            .explained(
                    "Pixels per tick, to a thousandth. A value that is missing is worked out from the pushbox's height");
    public static final Property<Fighter, Perspective> VIEW = Property.of(
                    "view",
                    "view",
                    Types.choice(Perspective.class),
                    Perspective.SIDE,
                    Fighter::perspective,
                    Fighter::withPerspective)
            .explained(
                    "From above, there is no floor, and each animation has a direction. A belt is seen from the side, and its floor has depth");
    public static final Property<Fighter, Optional<Integer>> HEALTH = ofTraits(Traits.HEALTH);
    public static final Property<Fighter, Integer> INVULNERABLE = ofTraits(Traits.INVULNERABLE);
    public static final Property<Fighter, Boolean> SOLID = ofTraits(Traits.SOLID);
    public static final Property<Fighter, Boolean> FLINCHES = ofTraits(Traits.FLINCHES);
    public static final Property<Fighter, Optional<Integer>> DEPTH = ofTraits(Traits.DEPTH);
    public static final Property<Fighter, List<BoxKind>> KINDS = Property.of(
                    "kinds",
                    "kinds of box",
                    CollectionTypes.keyed(BoxKind.TYPE, BoxKind::key),
                    List.<BoxKind>of(),
                    Fighter::kinds,
                    Fighter::withKinds)
            .usedFor(Use.GAME);
    public static final Property<Fighter, Map<Stance, AnimationId>> STANCES = Property.of(
                    "stances",
                    "stances",
                    CollectionTypes.map(AnimationId.TYPE, Stance::key, Stance::withKey),
                    Map.<Stance, AnimationId>of(),
                    Fighter::stances,
                    Fighter::withStances)
            .explained("The animation for each stance, or null for none. Names suggest those that are missing");
    public static final Property<Fighter, List<ArtSource>> SOURCES = Property.of(
                    "art",
                    "art",
                    CollectionTypes.list(ArtSource.TYPE),
                    List.<ArtSource>of(),
                    Fighter::sources,
                    Fighter::withSources)
            .usedFor(Use.PROJECT)
            .always();
    public static final Property<Fighter, Map<String, String>> UNKNOWN_KEYS = Property.of(
                    "unknownKeys",
                    "keys that are not Hitsmith's",
                    CollectionTypes.map(Types.TEXT),
                    Map.<String, String>of(),
                    Fighter::unknownKeys,
                    Fighter::withUnknownKeys)
            .usedFor(Use.PROJECT);

    /** All but its animations, its art and the unknown keys, which files hold in places of their own. */
    public static final RecordType<Fighter> TYPE = new RecordType<>(
            Fighter.of("", List.of()),
            List.of(
                    ID,
                    NAME,
                    TICK_RATE,
                    Property.of(
                                    "game",
                                    "kind of game",
                                    Types.choice(Game.class),
                                    Game.FIGHTING,
                                    Fighter::game,
                                    Fighter::withGame)
                            .usedFor(Use.GAME)
                            .explained("It chooses what the editor shows, and changes no rule"),
                    Property.optional("role", "role", Types.choice(Role.class), Fighter::role, Fighter::withRole)
                            .usedFor(Use.PROJECT),
                    VIEW,
                    Sourced.<Fighter, Facing>property(
                            "artFacing",
                            "the art faces",
                            Types.choice(Facing.class),
                            new Sourced<>(Facing.RIGHT, Provenance.DRAFTED),
                            one -> new Sourced<>(one.artFacing(), one.facingProvenance()),
                            (one, facing) ->
                                    one.withArtFacing(facing.value()).withFacingProvenance(facing.provenance())),
                    PUSHBOX,
                    Property.<Fighter, DraftSettings>of(
                                    "draft",
                                    "draft settings",
                                    DraftSettings.TYPE,
                                    DraftSettings.STANDARD,
                                    one -> one.draft().startingFrom(null),
                                    (one, draft) -> one.withDraft(
                                            draft.withLike(one.draft().like())
                                                    .withTaught(one.draft().taught())))
                            .usedFor(Use.PROJECT)
                            .always(),
                    Property.<Fighter, LearnedStyle>optional(
                                    "like",
                                    "learned style",
                                    LearnedStyle.TYPE,
                                    one -> one.draft().like(),
                                    (one, like) -> one.withDraft(one.draft().withLike(like)))
                            .usedFor(Use.PROJECT),
                    Property.<Fighter, LearnedStyle>optional(
                                    "taught",
                                    "lessons taken",
                                    LearnedStyle.TYPE,
                                    one -> one.draft().taught(),
                                    (one, taught) -> one.withDraft(one.draft().withTaught(taught)))
                            .usedFor(Use.PROJECT),
                    PHYSICS,
                    HEALTH,
                    INVULNERABLE,
                    SOLID,
                    FLINCHES,
                    DEPTH,
                    Property.of(
                                    "axisPixel",
                                    "the origin is a pixel",
                                    Types.FLAG,
                                    false,
                                    Fighter::axisPixel,
                                    Fighter::withAxisPixel)
                            .explained(
                                    "Distances to this fighter are measured to the pixel just ahead of its origin, as in Ikemen"),
                    KINDS,
                    STANCES,
                    Property.of(
                                    "postures",
                                    "postures",
                                    CollectionTypes.keyed(Posture.TYPE, Posture::name),
                                    List.<Posture>of(),
                                    Fighter::postures,
                                    Fighter::withPostures)
                            .usedFor(Use.PROJECT),
                    Property.optional(
                                    "export",
                                    "export settings",
                                    ExportSettings.TYPE,
                                    Fighter::export,
                                    Fighter::withExport)
                            .usedFor(Use.PROJECT),
                    Property.of(
                                    "dismissed",
                                    "dismissed findings",
                                    CollectionTypes.set(Dismissal.TYPE),
                                    Set.<Dismissal>of(),
                                    Fighter::dismissed,
                                    Fighter::withDismissed)
                            .usedFor(Use.PROJECT),
                    Property.of(
                                    "expectations",
                                    "expectations",
                                    CollectionTypes.keyed(Expectation.TYPE, one -> one.withExpected("")),
                                    List.<Expectation>of(),
                                    Fighter::expectations,
                                    Fighter::withExpectations)
                            .usedFor(Use.PROJECT),
                    Property.of(
                                    "encounters",
                                    "encounters",
                                    CollectionTypes.keyed(Encounter.TYPE, Encounter::name),
                                    List.<Encounter>of(),
                                    Fighter::encounters,
                                    Fighter::withEncounters)
                            .usedFor(Use.PROJECT)));

    private FighterProperties() {}

    private static <V> Property<Fighter, V> ofTraits(Property<Traits, V> property) {
        return property.within(Fighter::traits, Fighter::withTraits);
    }
}
