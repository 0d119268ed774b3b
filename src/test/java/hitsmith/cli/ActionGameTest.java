package hitsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Fighter;
import hitsmith.model.Game;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.store.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActionGameTest {
    private static final String BOXER = "docs/port-cases/boxer.json";

    @TempDir
    Path folder;

    @Test
    void contactsNameTheirDummyAndItsHealth() {
        JsonValue json = Run.of(
                        "simulate",
                        BOXER,
                        "--against",
                        "docs/port-cases/mortal.json",
                        "--move",
                        "jab",
                        "--distance",
                        25,
                        "--dummies",
                        3,
                        "--gap",
                        20,
                        "--delay",
                        2,
                        "--json")
                .json();
        assertThat(json.get("contacts")
                        .list(one -> List.of(
                                one.get("tick").whole(),
                                one.get("dummy").whole(),
                                one.get("health").whole())))
                .containsExactly(List.of(7, 1, 5), List.of(7, 2, 5));
    }

    @Test
    void aMissInDepthSaysSo() {
        assertThat(Run.of("simulate", BOXER, "--move", "jab", "--distance", 40, "--depth", 9)
                        .out())
                .contains("passes in front of the target by 3 px");
    }

    @Test
    void windowsSaysWhenToPress() {
        assertThat(Run.of("windows", BOXER, "--move", "jab", "--dummy", "jab", "--distance", 40)
                        .out()
                        .lines())
                .containsExactly("Tick 1: trades", "Ticks 2-22: loses");
    }

    @Test
    void theCastsKillsAreInFramesDiffAndTheReport() throws IOException {
        Path before = Samples.unpack("ambush", folder.resolve("before"));
        Path after = Samples.unpack("ambush", folder.resolve("after"));
        Path slime = after.resolve("slime/slime.hitsmith");
        Files.writeString(slime, Files.readString(slime).replace("\"health\": 30", "\"health\": 45"));

        assertThat(Run.of("frames", "--roster", after, "--json")
                        .json()
                        .get("kills")
                        .list(one -> one.get("target").text() + " "
                                + one.get("hitsToKill").whole()))
                .containsExactly("slime 5", "hero 4");
        assertThat(Run.of("diff", before, after).out()).contains("hits to kill slime 3 → 5", "health 30 → 45");
        assertThat(Run.of("export", "--roster", after, "--to", "report", "-o", folder.resolve("site"))
                        .exit())
                .isZero();
        assertThat(folder.resolve("site/index.html"))
                .content(UTF_8)
                .contains("Hits to kill", "<td>slash</td><td>5</td>")
                .doesNotContain("On block");
        assertThat(folder.resolve("site/slime/slime-frame-data.html"))
                .content(UTF_8)
                .contains("href=\"../index.html\"", "Health: 45");
    }

    @Test
    void aNewEnemyStartsWithHealthAndKnockback() {
        Drawings.strip(folder.resolve("art"), "attack", 1, 20, 3, 4);
        Path out = folder.resolve("hitboxes.json");
        assertThat(Run.of("detect", folder.resolve("art"), "--game", "enemy", "-o", out)
                        .exit())
                .isZero();
        Fighter enemy = HitboxesJson.read(JsonFile.read(out), Assertions::fail);
        assertThat(enemy.game()).isEqualTo(Game.ACTION);
        assertThat(enemy.traits().health()).isEqualTo(30);
        assertThat(enemy.animations().get(0).hit(1).pushbackTicks()).isPositive();
    }
}
