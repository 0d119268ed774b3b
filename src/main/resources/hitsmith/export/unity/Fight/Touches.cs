using System;
using System.Collections.Generic;

namespace Hitsmith
{
    /// <summary>Every hit that reaches a fighter on one update.
    /// All hits are found before any is applied, so two fighters who strike on the same tick both hit.</summary>
    sealed class Touches
    {
        readonly List<FightContact> found = new List<FightContact>();
        readonly IReadOnlyList<Body> targets;

        public Touches(IReadOnlyList<Body> targets) { this.targets = targets; }

        public void AddHitboxes(Body body)
        {
            Strikes struck = body.Struck;
            foreach (PixelBox hitbox in body.Hitboxes())
            {
                Hit hit = body.Animation.HitOf(hitbox.Source.Hit);
                foreach (Body target in targets)
                {
                    if (!target.IsOpenTo(body, body.Z, hit, Threat.Strike) || !struck.Allows(hit, target, body.Tick)) continue;
                    Box met = Array.Find(target.Hurtboxes(), hitbox.Overlaps).Source;
                    if (met == null) continue;
                    int pushX = body.Clip.Dx * body.Facing, pushY = body.Clip.Dy;
                    int side = body.Data.Above ? 0 : Math.Sign(target.X - body.X);
                    struck = struck.Having(hit, target, body.Tick);
                    found.Add(new FightContact
                    {
                        By = body, Target = target, Hit = hit, Hurtbox = met.Name, Move = body.Animation.Name, Swing = body.Swing,
                        PushX = pushX, PushY = pushY, AwayX = side != 0 ? side : pushX, AwayY = side != 0 ? 0 : pushY,
                    });
                }
            }
        }

        public void AddShot(Shot shot)
        {
            int first = found.Count;
            long nearest = long.MaxValue;
            foreach (Body target in targets)
            {
                if (!shot.Struck.Allows(shot.Hit, target, shot.Age)) continue;
                long? reach = target.IsOpenTo(shot.Owner, shot.Z, shot.Hit, Threat.Projectile) ? shot.Reach(target) : null;
                if (reach == null) continue;
                // A shot that does not pierce ends on the first body along its path.
                long distance = shot.Projectile.Pierce ? 0 : reach.Value;
                if (distance > nearest) continue;
                if (distance < nearest) found.RemoveRange(first, found.Count - first);
                nearest = distance;
                int pushX = (target.Data.Above ? shot.Projectile.Dx : 1) * shot.Facing, pushY = target.Data.Above ? shot.Projectile.Dy : 0;
                found.Add(new FightContact
                {
                    By = shot.Owner, Target = target, Hit = shot.Hit, Move = shot.Move, Swing = shot.Swing, Shot = shot,
                    Hurtbox = shot.Touched(target)[0].Source.Name,
                    PushX = pushX, PushY = pushY, AwayX = pushX, AwayY = pushY,
                });
            }
        }

        /// <summary>The contacts to apply, in the order that Hitsmith's sandbox uses.
        /// A throw is dropped if the thrower was struck on the same update.</summary>
        public List<FightContact> ThatCount()
        {
            List<FightContact> kept = found.FindAll(touch => touch.Hit.Guard != Hit.Throw || touch.Shot != null || !IsStruck(touch.By));
            kept.Sort(InOrder);
            return kept;
        }

        bool IsStruck(Body body) => found.Exists(touch => touch.Target == body && touch.Hit.Guard != Hit.Throw);

        static int InOrder(FightContact a, FightContact b)
        {
            if (a.By != b.By) return a.By.Index - b.By.Index;
            if (a.Hit.Id != b.Hit.Id) return a.Hit.Id - b.Hit.Id;
            if (a.Shot != b.Shot) return (a.Shot?.Id ?? 0) - (b.Shot?.Id ?? 0);
            return a.Target.Index - b.Target.Index;
        }
    }
}
