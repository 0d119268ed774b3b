import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.JsonValue;
import hitsmith.*;
import hitsmith.FighterData.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.*;

/** Plays fights.txt with Fight, and no backend. Then it holds HitsmithFighter against each move that Fight plays. */
public class Fights {
    public static void main(String[] args) throws IOException {
        Map<FileHandle, FighterData> loaded = new HashMap<>();
        List<String> trace = new ArrayList<>();
        Fight fight = null;
        Fight.Saved saved = null;
        for (String line : Files.readAllLines(Path.of("fights.txt"))) {
            int[] n = Stream.of(line.split(" ")).mapToInt(Integer::parseInt).toArray();
            switch (n[0]) {
                case 0 -> {
                    fight = new Fight(n[1] == 0 ? -Fight.NO_WALL : n[1], n[2] == 0 ? Fight.NO_WALL : n[2]);
                    for (int at = 3; at < n.length; at += 6) {
                        fight.add(loaded.computeIfAbsent(new FileHandle("f" + n[at] + "/data.json"), FighterData::load), n[at + 1], n[at + 2], n[at + 3], n[at + 4]).z = n[at + 5];
                    }
                }
                case 1 -> trace.add(describe(fight, fight.step(fight.fighters().stream().map(body -> input(body, n)).toArray(FightInput[]::new))));
                case 2 -> saved = fight.save();
                default -> fight.load(saved);
            }
        }
        Files.write(Path.of("fights-trace.txt"), trace);
        loaded.forEach((file, data) -> compareFighter(data, HitsmithFighter.load(file), HitsmithFighter.load(file)));
    }

    private static FightInput input(Body body, int[] n) {
        int at = 1 + 9 * body.index;
        return new FightInput().move(n[at] < 0 ? null : body.data.get("animations").get(n[at]).name).walk(n[at + 1]).jump(n[at + 2] == 1)
                .crouch(n[at + 3] == 1).guard(FightInput.Guard.values()[n[at + 4]]).face(n[at + 5]).aim(n[at + 6], n[at + 7]).walkZ(n[at + 8]);
    }

    private static String describe(Fight fight, List<FightContact> contacts) {
        List<Object> all = new ArrayList<>(List.of(fight.tick(), fight.hitstop()));
        for (Body b : fight.fighters()) {
            Collections.addAll(all, b.x, b.y, b.z, b.health, b.invulnerable, b.facing, b.flip, indexOf(b, b.animation.name), b.frame, b.state.ordinal(), b.age, b.locked,
                    b.frozen, b.slideX, b.slideY, b.guard.ordinal(), b.damage, b.combo, b.canAct(), b.airborne(), b.down(), b.events.size(),
                    sum(List.of(b.pushbox())), sum(b.hurtboxes()), sum(b.hitboxes()), sum(b.boxes("pickup")));
        }
        for (Shot s : fight.shots()) Collections.addAll(all, s.id, s.owner.index, s.fineX(), s.fineY());
        for (FightContact c : contacts) {
            Collections.addAll(all, c.by.index, c.target.index, indexOf(c.by, c.move), c.hit.getInt("id"), c.blocked, c.armoured, c.damage, c.combo, c.counter, c.health, c.hurtbox.length());
        }
        return all.stream().map(String::valueOf).collect(Collectors.joining(" ")).replace("true", "1").replace("false", "0");
    }

    private static int indexOf(Body body, String name) {
        JsonValue all = body.data.get("animations");
        return IntStream.range(0, all.size).filter(i -> all.get(i).name.equals(name)).findFirst().orElseThrow();
    }

    private static int sum(List<Box> boxes) {
        return boxes.stream().mapToInt(box -> box.x + 3 * box.y + 5 * box.w + 7 * box.h).sum();
    }

    private static void compareFighter(FighterData data, JsonValue json, JsonValue again) {
        for (int way = 0; way < (json.getBoolean("above") ? 9 : 1); way++) {
            for (JsonValue move : data.json.get("animations")) {
                int dx = way % 3 - 1, dy = way / 3 - 1;
                if (dx == 0 && dy == 0) continue;
                Fight fight = new Fight();
                Body body = fight.add(data, 700, -1);
                HitsmithFighter fighter = new HitsmithFighter(json);
                fighter.facing = -1;
                fighter.aim(dx, -dy);
                fighter.play(move.name);
                for (fight.step(new FightInput().move(move.name).aim(dx, dy)); body.state == Body.State.MOVE; fight.step()) {
                    fighter.step();
                    fighter.reload(fighter.data == json ? again : json);
                    fighter.x = body.x;
                    fighter.y = -body.y;
                    if (!same(body, fighter)) throw new AssertionError("tick " + fighter.tick + " of " + json.getString("character") + "'s " + move.name);
                }
            }
        }
    }

    private static boolean same(Body body, HitsmithFighter fighter) {
        List<Box> want = Stream.of(body.hurtboxes(), body.hitboxes(), body.boxes("pickup"), List.of(body.pushbox())).flatMap(List::stream).toList();
        List<Rectangle> got = new ArrayList<>();
        Stream.of(fighter.hurtboxes(), fighter.hitboxes(), fighter.boxes("pickup"), List.of(fighter.pushbox())).forEach(boxes -> boxes.forEach(got::add));
        return want.stream().map(box -> new Rectangle(box.x, -box.y - box.h, box.w, box.h).toString()).toList()
                        .equals(got.stream().map(box -> box.toString().replace("-0.0", "0.0")).toList())
                && want.stream().flatMap(a -> want.stream().map(a::overlaps)).toList()
                        .equals(got.stream().flatMap(a -> got.stream().map(b -> fighter.overlaps(a, b))).toList())
                && String.join(",", body.events).equals(fighter.events.toString(","));
    }
}
