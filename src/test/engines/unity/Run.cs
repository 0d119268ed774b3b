// Plays script.txt with the Unity export's core, in world units with y up, and floats for positions as a Transform has.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Hitsmith;

static class Run
{
    const double Pixels = 100;

    static void Main()
    {
        var data = Json.Read<FighterData>(File.ReadAllText("hero/data.json"));
        var fighters = new FighterCore[2];
        var trace = new List<string>();
        foreach (int[] n in File.ReadAllLines("script.txt").Select(line => line.Split(' ').Select(int.Parse).ToArray()))
        {
            if (n[0] == 0)
            {
                for (int i = 0; i < 2; i++) fighters[i] = new FighterCore(data) { Scale = n[1], Y = (float)(-n[2] / Pixels), X = (float)(n[3 + 2 * i] / Pixels), Facing = n[4 + 2 * i] };
                continue;
            }
            var output = new List<double>();
            for (int i = 0; i < 2; i++) Step(fighters[i], n[2 + i], output);
            var found = fighters.Select(fighter => fighter.Contacts(fighters)).ToArray();
            for (int i = 0; i < 2; i++)
            {
                foreach (Contact contact in found[i])
                {
                    output.AddRange(new double[] { i, contact.Hit.Id });
                    fighters[i].Freeze(contact.Hit.Hitstop);
                    contact.Target.Freeze(contact.Hit.Hitstop);
                }
            }
            trace.Add(string.Join(" ", output.Select(value => (long)Math.Round(value))));
        }
        File.WriteAllLines("trace.txt", trace);
    }

    static void Step(FighterCore fighter, int play, List<double> output)
    {
        if (play >= 0) fighter.Play(fighter.Data.Animations[play].Name);
        fighter.Step();
        fighter.X = (float)(fighter.X + fighter.MoveX);
        fighter.Y = (float)(fighter.Y + fighter.MoveY);
        output.Add(fighter.FrameIndex);
        foreach (WorldBox box in fighter.Hurtboxes().Concat(fighter.Hitboxes()).Concat(new[] { fighter.Pushbox() }))
            output.AddRange(new[] { box.X, -box.Y - box.Height, box.Width, box.Height }.Select(units => units * Pixels));
        double x, y;
        if (fighter.TryPoint("hand", out x, out y)) output.AddRange(new[] { x * Pixels, -y * Pixels });
        foreach (Launch s in fighter.Launches)
        {
            output.AddRange(new[] { s.X, -s.Y, 1000 * s.VelocityX, -1000 * s.VelocityY, -1000 * s.Gravity, s.Radius }.Select(units => units * Pixels));
            output.Add(s.Hit.Id);
        }
    }
}
