// Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result.
using System;

namespace Hitsmith
{
    static class Fine
    {
        /// <summary>A fine value is in thousandths of a pixel.</summary>
        public const long PerPixel = 1000;
        const long Diagonal = 707;

        /// <summary>The whole pixels to move on one tick, when a distance is spread over several ticks.</summary>
        public static int Share(long distance, int tick, long ticks) => (int)(distance * tick / ticks - distance * (tick - 1) / ticks);

        /// <summary>The distance to move along each axis, to cover a distance in one of the eight directions.</summary>
        public static int PerAxis(int dx, int dy, int distance) =>
            dx == 0 || dy == 0 ? distance : Math.Sign(distance) * (int)((Math.Abs(distance) * Diagonal + PerPixel / 2) / PerPixel);

        /// <summary>The part of a distance that is covered after age ticks, when the movement
        /// slows evenly to a stop over the given number of ticks.</summary>
        public static int Eased(long distance, long age, long ticks) => (int)(distance * age * (2 * ticks - age) / (ticks * ticks));

        public static long Fallen(long down, long gravity, long ticks) => down * ticks + gravity * (ticks * (ticks + 1) / 2);
    }
}
