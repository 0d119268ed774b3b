package hitsmith.ui.latency;

import hitsmith.combat.Flight;
import hitsmith.combat.Scenario;
import hitsmith.combat.net.LagSurvey;
import hitsmith.combat.net.LaggedSwing;
import hitsmith.combat.net.Network;
import hitsmith.combat.net.UnlaggedFight;
import hitsmith.model.FrameData;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** The network being tried, one swing over it, and the survey of all pings. */
public final class LatencyModel {
    /** How the target on the stage walks. */
    enum Walk {
        AWAY("Walks away"),
        TOWARD("Walks closer"),
        TURNS_AWAY("Comes closer, then turns"),
        TURNS_BACK("Backs off, then turns"),
        STANDS("Stands");

        final String words;

        Walk(String words) {
            this.words = words;
        }
    }

    /** Whether the panel is unfolded. Nothing is worked out while it is not. */
    public final BooleanProperty shown = new SimpleBooleanProperty();

    final Signal changed = new Signal();
    final Signal surveyed = new Signal();

    private final Editor editor;
    private final SandboxModel sandbox;
    private final LatestResult surveying = new LatestResult();
    private Network network = Network.USUAL;
    private Walk walk = Walk.AWAY;
    private @Nullable LaggedSwing swing;
    private List<LagSurvey> survey = List.of();
    private List<Object> surveyOf = List.of();
    private Optional<Integer> storedLeeway = Optional.empty();

    public LatencyModel(Editor editor, SandboxModel sandbox) {
        this.editor = editor;
        this.sandbox = sandbox;
        sandbox.rebuilt.on(this::update);
        shown.addListener((property, was, now) -> update());
        editor.on(() -> shown.set(false), Changed.OPENED);
    }

    Network network() {
        return network;
    }

    void change(UnaryOperator<Network> change) {
        try {
            network = change.apply(network);
        } catch (InputProblem refused) {
            editor.refuse(refused.getMessage());
        }
        update();
    }

    Walk walk() {
        return walk;
    }

    void setWalk(Walk chosen) {
        walk = chosen;
        update();
    }

    /** Null while the chosen animation cannot hit. */
    @Nullable
    LaggedSwing swing() {
        return swing;
    }

    List<LagSurvey> survey() {
        return survey;
    }

    Optional<Flight> shot() {
        return editor.work().hasAnimation()
                ? LagSurvey.shotOf(editor.moves().move(editor.selection().animation()))
                : Optional.empty();
    }

    /** The least leeway that serves the chosen mode, up to the higher of the two pings. */
    @Nullable
    Integer leastLeeway() {
        return LagSurvey.leastLeeway(
                survey, network.server(), Math.max(network.attackerPing(), network.defenderPing()));
    }

    void storeLeeway() {
        Integer leeway = leastLeeway();
        editor.edit(
                "Store the leeway",
                work -> work.withAnimation(animation ->
                        animation.withEachFrame(frame -> frame.withProjectiles(frame.projectiles().stream()
                                .map(shot -> shot.withLeeway(leeway))
                                .toList()))));
    }

    private void update() {
        if (!shown.get()) {
            return;
        }
        Optional<Integer> stored = shot().map(flight -> flight.projectile().leeway());
        network = stored.equals(storedLeeway) ? network : network.withLeeway(stored.orElse(0));
        storedLeeway = stored;
        swing = null;
        if (editor.work().animation().strikes()) {
            Scenario scenario = sandbox.scenario()
                    .withDepth(0)
                    .withMortal(false)
                    .withCues(
                            Scenario.opening(editor.moves(), editor.selection().animation()));
            int startup =
                    scenario.lead() + FrameData.of(editor.work().animation()).startup();
            int turn = walk == Walk.TURNS_AWAY || walk == Walk.TURNS_BACK ? startup + 2 : 0;
            int direction = walk == Walk.STANDS ? 0 : walk == Walk.TOWARD || walk == Walk.TURNS_AWAY ? 1 : -1;
            // The target sets off so as to be at the chosen distance as the strike comes out.
            int from = Limits.clamp(
                    scenario.distance() + direction * scenario.defender().walkSpeed() * (startup + 1),
                    Scenario.pointBlank(scenario.attacker(), scenario.defender()),
                    Limits.COORDINATE);
            swing = new LaggedSwing(
                    new UnlaggedFight(scenario.withDistance(from), new UnlaggedFight.Gait(direction, turn)), network);
            resurvey(scenario);
        } else {
            surveyOf = List.of();
            surveying.cancel();
            show(List.of());
        }
        changed.fire();
    }

    private void resurvey(Scenario scenario) {
        Network general = network.withPing(0).withServer(Network.Server.NONE);
        List<Object> subject = List.of(scenario.attacker(), scenario.move(), scenario.defender(), general);
        if (!subject.equals(surveyOf)) {
            surveyOf = subject;
            surveying.compute(
                    progress -> LagSurvey.of(
                            scenario.attacker(),
                            scenario.move(),
                            scenario.defender(),
                            general,
                            percent -> progress.report("", percent, 100)),
                    this::show,
                    editor::refuse);
        }
    }

    private void show(List<LagSurvey> rows) {
        survey = rows;
        surveyed.fire();
    }
}
