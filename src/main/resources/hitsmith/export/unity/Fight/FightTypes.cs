// What a game gives to a Fight, and what it gets back.
namespace Hitsmith
{
    public enum Guard { None, High, Low, Any }

    public enum BodyState { Free, Move, Stun, Defeated }

    /// <summary>What one fighter is asked to do on one update. Anything that the fighter cannot do at that moment is ignored.</summary>
    public struct FightInput
    {
        /// <summary>The name of a move to start, or null.</summary>
        public string Move;
        /// <summary>-1 for left, 1 for right. In a top-down game, Walk = 1 goes the way that the fighter points.</summary>
        public int Walk, Face;
        /// <summary>In a belt-scroller, 1 goes away from the camera and -1 toward it.</summary>
        public int WalkZ;
        public bool Jump, Crouch;
        public Guard Guard;
        /// <summary>In a top-down game, the direction in which the fighter points. As everywhere in a Fight, y is down.</summary>
        public int AimX, AimY;
    }

    /// <summary>One hit that reached one fighter.</summary>
    public sealed class FightContact
    {
        public Body By { get; internal set; }
        public Body Target { get; internal set; }
        public Hit Hit { get; internal set; }
        public string Move { get; internal set; }
        /// <summary>The name of the first of the target's hurtboxes that the hit touched; empty if that hurtbox has no name.</summary>
        public string Hurtbox { get; internal set; }
        /// <summary>The projectile that dealt the hit, or null for a melee hit.</summary>
        public Shot Shot { get; internal set; }
        public bool Blocked { get; internal set; }
        public bool Armoured { get; internal set; }
        /// <summary>Whether the target was still winding up a move.</summary>
        public bool Counter { get; internal set; }
        /// <summary>The damage dealt, which is the chip damage if the hit was blocked.</summary>
        public int Damage { get; internal set; }
        public int Combo { get; internal set; }
        /// <summary>The target's remaining health, or -1 if the target is never defeated.</summary>
        public int Health { get; internal set; }

        // Pushback goes the way that the hit points, and a launch goes away from the attacker.
        internal int Swing, PushX, PushY, AwayX, AwayY;
    }

    /// <summary>The whole state of a Fight, for rollback.</summary>
    public sealed class SavedFight
    {
        internal int Tick, Hitstop, Launched;
        internal Body[] Fighters, Copies;
        internal Shot[] Shots;

        internal SavedFight() { }
    }
}
