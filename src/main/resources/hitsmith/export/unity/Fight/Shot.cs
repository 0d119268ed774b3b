using System;

namespace Hitsmith
{
    /// <summary>A projectile in a Fight. Its position is calculated from its launch and its age.</summary>
    public sealed class Shot
    {
        /// <summary>It stays the same through a Load, which makes new Shot objects.</summary>
        public int Id { get; }
        public Body Owner { get; }
        public Projectile Projectile { get; }
        public Hit Hit { get; }
        public string Move { get; }
        public int Facing { get; }
        /// <summary>In a belt-scroller, how far from the camera the projectile flies.</summary>
        public int Z { get; }
        public int Age { get; private set; }

        internal readonly int Born, Swing;
        internal Strikes Struck = Strikes.None;
        readonly int originX, originY;

        internal Shot(int id, Body owner, Projectile projectile, int born)
        {
            Id = id;
            Owner = owner;
            Projectile = projectile;
            Hit = owner.Animation.HitOf(projectile.Hit);
            Move = owner.Animation.Name;
            Facing = owner.Facing * owner.Flip;
            Z = owner.Z;
            Born = born;
            Swing = owner.Swing;
            originX = owner.X;
            originY = owner.Y;
        }

        /// <summary>The centre, in thousandths of a pixel.</summary>
        public long FineX => FineXAt(Age);
        public long FineY => FineYAt(Age);
        /// <summary>The centre in pixels, for drawing.</summary>
        public double X => (double)FineX / Fine.PerPixel;
        public double Y => (double)FineY / Fine.PerPixel;
        public int Radius => Projectile.Radius;

        bool Homes => Projectile.Arrival > 0;

        internal void FlyTo(int tick) => Age = tick - Born;

        internal bool IsSpent(int left, int right) =>
            Age >= (Homes ? Math.Min(Projectile.Life, Projectile.Arrival) : Projectile.Life)
            || (Struck != Strikes.None && !Projectile.Pierce)
            || FineX <= left * Fine.PerPixel || FineX >= right * Fine.PerPixel;

        // The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets; null if it meets none.
        internal long? Reach(Body target)
        {
            const long fine = Fine.PerPixel;
            long x = FineXAt(Math.Max(0, Age - 1)), y = FineYAt(Math.Max(0, Age - 1));
            long? least = null;
            foreach (PixelBox box in Touched(target))
            {
                long distance = PixelBox.Gap(x, box.X * fine, box.Right * fine) + PixelBox.Gap(y, box.Y * fine, box.Bottom * fine);
                least = Math.Min(least ?? distance, distance);
            }
            return least;
        }

        /// <summary>The target's hurtboxes that the projectile touches as it moves on this tick.</summary>
        internal PixelBox[] Touched(Body target)
        {
            const long fine = Fine.PerPixel;
            long x = FineXAt(Math.Max(0, Age - 1)), y = FineYAt(Math.Max(0, Age - 1));
            return Array.FindAll(target.Hurtboxes(), box => box.IsSweptBy(x, y, FineX, FineY, Radius * fine, fine));
        }

        internal Shot Copy() => (Shot)MemberwiseClone();

        long FineXAt(long age)
        {
            long flown = Homes ? Homing(Projectile.TargetX - Projectile.X, Projectile.VxFine, age) : Projectile.VxFine * age;
            return originX * Fine.PerPixel + (Projectile.X * Fine.PerPixel + flown) * Facing;
        }

        long FineYAt(long age)
        {
            long flown = Homes
                ? Homing(Projectile.TargetY - Projectile.Y, Projectile.VyFine, age)
                : Fine.Fallen(Projectile.VyFine, Projectile.GravityFine, age);
            return (originY + Projectile.Y) * Fine.PerPixel + flown;
        }

        // A homing shot sets off at its own speed, and bends so as to close the gap on the tick of arrival.
        long Homing(long gap, long speed, long age)
        {
            long arrival = Projectile.Arrival;
            return speed * age + (gap * Fine.PerPixel - speed * arrival) * age * age / (arrival * arrival);
        }
    }
}
