using System;
using System.Collections.Generic;

namespace Hitsmith
{
    /// <summary>
    /// A whole fight, by the rules of Hitsmith's sandbox. It uses nothing from Unity and works in whole numbers, so every
    /// machine gets the same result. Lengths are pixels of the art, with y down and the floor at 0.
    /// </summary>
    public sealed class Fight
    {
        const int NoWall = 1 << 30;

        /// <summary>The inner faces of the walls.</summary>
        public int Left { get; }
        public int Right { get; }
        /// <summary>The fight's clock, in ticks. It does not advance during hitstop.</summary>
        public int Tick { get; private set; }
        public int Hitstop { get; private set; }
        public IReadOnlyList<Body> Fighters => fighters;
        public IReadOnlyList<Shot> Shots => shots;

        readonly List<Body> fighters = new List<Body>();
        readonly List<Shot> shots = new List<Shot>();
        int launched;

        /// <summary>Pass the x of each wall's inner face, or null for a side that has no wall.</summary>
        public Fight(int? left = null, int? right = null)
        {
            Left = left ?? -NoWall;
            Right = right ?? NoWall;
        }

        /// <summary>Adds a fighter with its feet at x, facing 1 (right) or -1. In a top-down game, pass a y too.
        /// Fighters on the same team cannot hit one another, and 0 means no team.</summary>
        public Body Add(FighterData data, int x, int facing = 1, int y = 0, int team = 0)
        {
            var body = new Body(fighters.Count, team, data) { X = x, Y = y, Facing = facing };
            fighters.Add(body);
            return body;
        }

        /// <summary>Call on every fixed update, even during hitstop, with one input for each fighter in the order added.</summary>
        public List<FightContact> Step(params FightInput[] inputs)
        {
            bool held = Hitstop > 0;
            int older = launched;
            if (held) Hitstop--;
            else Tick++;
            foreach (Body body in fighters) body.Advance(body.Index < inputs.Length ? inputs[body.Index] : default(FightInput), !held);
            Pushboxes.Separate(this);
            var touches = new Touches(fighters);
            foreach (Body body in fighters)
            {
                if (!body.Running || !body.Armed) continue;
                if (body.Into == 1) Launch(body);
                touches.AddHitboxes(body);
            }
            foreach (Shot shot in shots)
            {
                shot.FlyTo(Tick);
                if (!held || shot.Id > older) touches.AddShot(shot);
            }
            List<FightContact> contacts = touches.ThatCount();
            if (contacts.Count > 0) Apply(contacts);
            shots.RemoveAll(shot => shot.IsSpent(Left, Right));
            return contacts;
        }

        /// <summary>Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times.</summary>
        public SavedFight Save() => new SavedFight
        {
            Tick = Tick, Hitstop = Hitstop, Launched = launched, Fighters = fighters.ToArray(),
            Copies = fighters.ConvertAll(body => body.Copy()).ToArray(), Shots = shots.ConvertAll(shot => shot.Copy()).ToArray(),
        };

        /// <summary>The fighters that Add gave you stay the same objects. Fighters that were added after the snapshot are removed from the fight.</summary>
        public void Load(SavedFight saved)
        {
            Tick = saved.Tick;
            Hitstop = saved.Hitstop;
            launched = saved.Launched;
            fighters.Clear();
            fighters.AddRange(saved.Fighters);
            foreach (Body body in fighters) body.Restore(saved.Copies[body.Index]);
            shots.Clear();
            foreach (Shot shot in saved.Shots) shots.Add(shot.Copy());
        }

        void Launch(Body body)
        {
            foreach (Projectile projectile in body.Pose.Projectiles) shots.Add(new Shot(++launched, body, projectile, Tick));
        }

        void Apply(List<FightContact> contacts)
        {
            List<Impact> impacts = fighters.ConvertAll(body => new Impact(body));
            foreach (FightContact contact in contacts) impacts[contact.Target.Index].Take(contact);
            foreach (Impact impact in impacts) impact.Settle();
            foreach (Impact impact in impacts) impact.Recoil(Left, Right);
            foreach (FightContact contact in contacts) Credit(contact);
        }

        // Records the contact on the attacker's move and on the projectile, if there is one. Only a melee hit freezes the attacker.
        void Credit(FightContact contact)
        {
            Body owner = contact.By;
            if (owner.Swing == contact.Swing)
            {
                owner.SwingHit |= !contact.Blocked;
                owner.SwingBlocked |= contact.Blocked;
            }
            if (contact.Shot != null)
            {
                contact.Shot.Struck = contact.Shot.Struck.Having(contact.Hit, contact.Target, contact.Shot.Age);
                return;
            }
            owner.Struck = owner.Struck.Having(contact.Hit, contact.Target, owner.Tick);
            owner.Frozen = Math.Max(owner.Frozen, contact.Hit.Hitstop);
            Hitstop = Math.Max(Hitstop, contact.Hit.Hitstop);
        }
    }
}
