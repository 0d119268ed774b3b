using System;
using System.Collections.Generic;

namespace Hitsmith
{
    /// <summary>The combined effect of one update's contacts on one fighter.
    /// Each value is a sum or a maximum, so the order of the contacts does not matter.</summary>
    sealed class Impact
    {
        const int Unhurt = -1;

        public int Hitstun = Unhurt, Knockdown, LaunchX, LaunchY, LaunchDown;
        public bool Launches;

        readonly Body body;
        readonly List<FightContact> pushing = new List<FightContact>();
        int hitstop, blockstun, slideX, slideY, slideTicks;
        bool low;

        public Impact(Body body) { this.body = body; }

        /// <summary>Works out whether a contact is blocked, armoured or a counter hit, applies its damage, and stores the results in the contact.</summary>
        public void Take(FightContact contact)
        {
            Hit hit = contact.Hit;
            contact.Blocked = Blocks(body.Guard, hit.Guard);
            contact.Armoured = !contact.Blocked && hit.Guard != Hit.Throw && body.State != BodyState.Stun && body.Pose.Armour;
            contact.Counter = body.State == BodyState.Move && body.Age < body.Animation.FirstActive;
            contact.Damage = contact.Blocked ? hit.Chip : hit.Damage;
            body.Damage += contact.Damage;
            if (body.Health > 0) body.Health = Math.Max(0, body.Health - contact.Damage);
            contact.Health = body.Health;
            if (!contact.Blocked)
            {
                contact.Combo = ++body.Combo;
                // The extra 1 covers the rest of the current tick.
                if (body.Data.InvulnerableAfterHit > 0) body.Invulnerable = body.Data.InvulnerableAfterHit + 1;
            }
            hitstop = Math.Max(hitstop, hit.Hitstop);
            if (contact.Armoured) return;
            if (contact.Blocked)
            {
                blockstun = Math.Max(blockstun, hit.Blockstun);
                low |= hit.Guard == Hit.Low;
            }
            else Hurt(contact);
            slideX += contact.PushX * Pushback(contact);
            slideY += contact.PushY * Pushback(contact);
            slideTicks = Math.Max(slideTicks, hit.PushbackTicks);
            pushing.Add(contact);
        }

        /// <summary>Applies the combined effect.
        /// The fighter keeps its current frame for this update, so that the screen shows the boxes that touched.</summary>
        public void Settle()
        {
            body.Frozen = Math.Max(body.Frozen, hitstop);
            if (pushing.Count > 0)
            {
                if (Launches) slideX = slideY = slideTicks = 0;
                body.Push(slideX, slideY, slideTicks);
                if (Hitstun == Unhurt) body.Blockstun(blockstun, low);
                else body.Stun(this);
            }
            if (body.Health == 0 && !body.Defeated) body.Defeat();
        }

        /// <summary>When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
        /// Each takes a share in proportion to the pushback that it dealt.</summary>
        public void Recoil(int left, int right)
        {
            int way = Math.Sign(slideX);
            if (way == 0) return;
            Body reeling = body.Copy();
            reeling.Show();
            PixelBox box = reeling.Pushbox();
            long stopped = Math.Abs(slideX) - Math.Max(0, way > 0 ? right - box.Right : box.X - left), whole = 0;
            if (stopped <= 0) return;
            foreach (FightContact contact in pushing) whole += PushToward(way, contact);
            foreach (FightContact contact in pushing)
            {
                Body by = contact.By;
                int back = way * (int)(stopped * PushToward(way, contact) / whole);
                if (contact.Shot == null) by.Push(by.SlideX - back, by.SlideY, Math.Max(by.PushTicks, slideTicks));
            }
        }

        void Hurt(FightContact contact)
        {
            Hit hit = contact.Hit;
            Hitstun = Math.Max(Hitstun, hit.Hitstun + (contact.Counter ? hit.Counter : 0));
            Knockdown = Math.Max(Knockdown, hit.Knockdown);
            if (!hit.Launches) return;
            int speed = Fine.PerAxis(contact.AwayX, contact.AwayY, hit.LaunchXFine);
            Launches = true;
            LaunchX += contact.AwayX * speed;
            LaunchY += contact.AwayY * speed;
            LaunchDown += hit.LaunchYFine;
        }

        static bool Blocks(Guard guard, string attack)
        {
            switch (attack)
            {
                case Hit.Mid: return guard != Guard.None;
                case Hit.High: return guard == Guard.High || guard == Guard.Any;
                case Hit.Low: return guard == Guard.Low || guard == Guard.Any;
                default: return false;
            }
        }

        static int Pushback(FightContact contact) => Fine.PerAxis(contact.PushX, contact.PushY, contact.Hit.Pushback);

        static int PushToward(int way, FightContact contact) => Math.Max(0, way * contact.PushX * Pushback(contact));
    }
}
