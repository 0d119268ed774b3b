using System;
using System.Collections.Generic;

namespace Hitsmith
{
    /// <summary>Keeps fighters apart and within the walls. Every pair is judged before anyone moves, so order gives no one an edge.</summary>
    static class Pushboxes
    {
        const int MostPasses = 64;

        public static void Separate(Fight fight)
        {
            IReadOnlyList<Body> bodies = fight.Fighters;
            for (int pass = 1; ; pass++)
            {
                foreach (Body body in bodies)
                {
                    PixelBox box = body.Pushbox();
                    body.X += Math.Max(fight.Left, Math.Min(fight.Right - box.Width, box.X)) - box.X;
                }
                int[] dx = new int[bodies.Count], dy = new int[bodies.Count];
                bool crowded = false;
                for (int i = 0; i < bodies.Count; i++)
                {
                    for (int j = i + 1; j < bodies.Count; j++) crowded |= Part(fight, bodies[i], bodies[j], dx, dy);
                }
                if (!crowded || pass == MostPasses) return;
                foreach (Body body in bodies)
                {
                    body.X += dx[body.Index];
                    body.Y += dy[body.Index];
                }
            }
        }

        // Adds the pushes that would part two fighters. False if they are apart already.
        static bool Part(Fight fight, Body first, Body second, int[] dx, int[] dy)
        {
            if (first.Data.Passable || second.Data.Passable || first.Defeated || second.Defeated) return false;
            if (Math.Abs(first.Z - second.Z) > Math.Max(first.Data.Depth, second.Data.Depth)) return false;
            PixelBox a = first.Pushbox(), b = second.Pushbox();
            if (!a.Overlaps(b)) return false;
            int order = b.X + b.Right - a.X - a.Right;
            bool firstOnLeft = order != 0 ? order > 0 : (first.Facing > 0) != (first.Facing == second.Facing && first.Y < second.Y);
            bool firstAbove = a.Y + a.Bottom <= b.Y + b.Bottom;
            PixelBox left = firstOnLeft ? a : b, right = firstOnLeft ? b : a;
            int width = left.Right - right.X, height = firstAbove ? a.Bottom - b.Y : b.Bottom - a.Y;
            if (fight.Fighters[0].Data.Above && height < width)
            {
                dy[(firstAbove ? first : second).Index] -= (height + 1) / 2;
                dy[(firstAbove ? second : first).Index] += (height + 1) / 2;
            }
            else
            {
                dx[(firstOnLeft ? first : second).Index] -= right.Right >= fight.Right ? width : (width + 1) / 2;
                dx[(firstOnLeft ? second : first).Index] += left.X <= fight.Left ? width : (width + 1) / 2;
            }
            return true;
        }
    }
}
