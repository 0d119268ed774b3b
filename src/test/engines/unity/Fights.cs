// Plays fights.txt with Fight. On the way, it holds FighterCore against each move that Fight plays.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Hitsmith;

static class Fights
{
    static readonly Dictionary<int, FighterData> Loaded = new Dictionary<int, FighterData>();

    static FighterData Read(int number) => Json.Read<FighterData>(File.ReadAllText("f" + number + "/data.json"));

    static void Main()
    {
        Fight fight = null;
        SavedFight saved = null;
        var trace = new List<string>();
        foreach (int[] n in File.ReadLines("fights.txt").Select(line => line.Split(' ').Select(int.Parse).ToArray()))
        {
            if (n[0] == 0)
            {
                fight = new Fight(n[1] == 0 ? (int?)null : n[1], n[2] == 0 ? (int?)null : n[2]);
                for (int at = 3; at < n.Length; at += 6)
                {
                    if (!Loaded.ContainsKey(n[at])) Loaded[n[at]] = Read(n[at]);
                    fight.Add(Loaded[n[at]], n[at + 1], n[at + 2], n[at + 3], n[at + 4]).Z = n[at + 5];
                }
            }
            else if (n[0] == 1) trace.Add(Describe(fight, fight.Step(fight.Fighters.Select(body => Input(body, n, 1 + 9 * body.Index)).ToArray())));
            else if (n[0] == 2) saved = fight.Save();
            else fight.Load(saved);
        }
        File.WriteAllLines("fights-trace.txt", trace);
        foreach (var data in Loaded) CompareCore(data.Value, Read(data.Key));
    }

    static FightInput Input(Body body, int[] n, int at) => new FightInput
    {
        Move = n[at] < 0 ? null : body.Data.Animations[n[at]].Name, Walk = n[at + 1], Jump = n[at + 2] == 1, Crouch = n[at + 3] == 1,
        Guard = (Guard)n[at + 4], Face = n[at + 5], AimX = n[at + 6], AimY = n[at + 7], WalkZ = n[at + 8],
    };

    static string Describe(Fight fight, List<FightContact> contacts)
    {
        var all = new List<object> { fight.Tick, fight.Hitstop };
        foreach (Body b in fight.Fighters)
        {
            all.AddRange(new object[]
            {
                b.X, b.Y, b.Z, b.Health, b.Invulnerable, b.Facing, b.Flip, b.Data.IndexOf(b.Animation.Name), b.FrameIndex, b.State, b.Age, b.Locked, b.Frozen, b.SlideX, b.SlideY,
                b.Guard, b.Damage, b.Combo, b.CanAct, b.Airborne, b.Down, b.Events.Count,
                Sum(b.Pushbox()), Sum(b.Hurtboxes()), Sum(b.Hitboxes()), Sum(b.Boxes("pickup")),
            });
        }
        foreach (Shot s in fight.Shots) all.AddRange(new object[] { s.Id, s.Owner.Index, s.FineX, s.FineY });
        foreach (FightContact c in contacts)
            all.AddRange(new object[] { c.By.Index, c.Target.Index, c.By.Data.IndexOf(c.Move), c.Hit.Id, c.Blocked, c.Armoured, c.Damage, c.Combo, c.Counter, c.Health, c.Hurtbox.Length });
        return string.Join(" ", all.Select(value => Convert.ToInt64(value)));
    }

    static int Sum(params PixelBox[] boxes) => boxes.Sum(box => box.X + 3 * box.Y + 5 * box.Width + 7 * box.Height);

    static void CompareCore(FighterData data, FighterData again)
    {
        foreach (FighterView view in data.Views)
        foreach (Move move in data.Animations)
        {
            var fight = new Fight();
            Body body = fight.Add(data, 700, -1);
            var core = new FighterCore(data) { Facing = -1 };
            core.Aim(view.Dx, -view.Dy);
            core.Play(move.Name);
            for (fight.Step(new FightInput { Move = move.Name, AimX = view.Dx, AimY = view.Dy }); body.State == BodyState.Move; fight.Step())
            {
                core.Step();
                core.Reload(core.Data == data ? again : data);
                core.X = body.X / 100f;
                core.Y = -body.Y / 100f;
                PixelBox[] want = body.Hurtboxes().Concat(body.Hitboxes()).Concat(body.Boxes("pickup")).Append(body.Pushbox()).ToArray();
                WorldBox[] got = core.Hurtboxes().Concat(core.Hitboxes()).Concat(core.Boxes("pickup")).Append(core.Pushbox()).ToArray();
                bool same = want.Select(box => Sum(box)).SequenceEqual(got.Select(box => (int)Math.Round(100 * (box.X - 3 * box.Y + 5 * box.Width + 4 * box.Height))))
                    && want.SelectMany(a => want.Select(a.Overlaps)).SequenceEqual(got.SelectMany(a => got.Select(b => core.Overlaps(a, b))))
                    && body.Events.SequenceEqual(core.Events);
                if (!same) throw new Exception("FighterCore differs on tick " + core.Tick + " of " + data.Character + "'s " + move.Name);
            }
        }
    }
}
