namespace Hitsmith
{
    /// <summary>Records which fighters an attack or a projectile has struck, newest first. It never changes, so saved states share it.</summary>
    sealed class Strikes
    {
        public static readonly Strikes None = new Strikes();

        Strikes earlier;
        Body target;
        int hitId, tick;

        public Strikes Having(Hit hit, Body body, int now) => new Strikes { earlier = this, hitId = hit.Id, target = body, tick = now };

        public bool Allows(Hit hit, Body body, int now)
        {
            for (Strikes one = this; one != None; one = one.earlier)
            {
                if (one.hitId == hit.Id && one.target == body) return hit.Rehit > 0 && now - one.tick >= hit.Rehit;
            }
            return true;
        }
    }
}
