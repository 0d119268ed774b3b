using System;
using System.Collections.Generic;

namespace Hitsmith
{
    enum Stance { Idle, Walk, Hurt, Block, Crouch, CrouchBlock, Jump, Fall, Launched, Down, Death }

    /// <summary>One fighter in a Fight.</summary>
    public sealed class Body
    {
        const int LongestFlight = 3600;
        static readonly string[] NoEvents = { };
        static readonly Box[] NoBoxes = { };

        /// <summary>The feet, and 1 for right or -1 for left. You may set them between steps.</summary>
        public int X, Y, Facing;
        /// <summary>In a belt-scroller, how far from the camera the fighter stands. You may set it between steps.</summary>
        public int Z;
        /// <summary>The remaining health, or -1 for a fighter that is never defeated. You may set it between steps.</summary>
        public int Health;
        /// <summary>Store any object of yours here, so that you can find it again from a contact.</summary>
        public object Owner;

        /// <summary>This fighter's index in the fight's fighters and inputs.</summary>
        public int Index { get; }
        /// <summary>Fighters on the same team cannot hit one another. 0 means no team.</summary>
        public int Team { get; }
        public FighterData Data { get; private set; }
        public BodyState State { get; private set; }
        public Guard Guard { get; private set; }
        public Move Animation { get; private set; }
        public int Tick { get; private set; }
        public int FrameIndex { get; private set; }
        /// <summary>Ticks since the state began.</summary>
        public int Age { get; private set; }
        /// <summary>Ticks of a move or of stun that are left.</summary>
        public int Locked { get; private set; }
        public int Frozen { get; internal set; }
        /// <summary>The pushback that is left.</summary>
        public int SlideX { get; private set; }
        public int SlideY { get; private set; }
        /// <summary>Above 0 while the fighter is invulnerable after being hit.</summary>
        public int Invulnerable { get; internal set; }
        /// <summary>The total damage that the fighter has taken.</summary>
        public int Damage { get; internal set; }
        /// <summary>The number of hits that the fighter has taken since it could last act.</summary>
        public int Combo { get; internal set; }
        /// <summary>The events of a frame that began on this update.</summary>
        public IReadOnlyList<string> Events { get; private set; } = NoEvents;

        internal MoveClip Clip;
        internal Stance Stance;
        internal Strikes Struck = Strikes.None;
        internal int Swing, Into, PushTicks;
        internal bool Running, SwingHit, SwingBlocked;

        FighterView view;
        Arc arc;
        bool flying;
        int move, walk, walkZ, lands, knockdown, pushX, pushY, pushAge;

        // A jump, fall or launch: its speeds along the ground and downward in thousandths of a pixel, the height that it began at, and its ticks so far.
        struct Arc { public int X, Y, Down, From, Age; }

        internal Body(int index, int team, FighterData data)
        {
            Index = index;
            Team = team;
            Reload(data);
        }

        /// <summary>-1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1.</summary>
        public int Flip => Clip.Flip;
        public Frame Pose => Animation.Frames[FrameIndex];
        /// <summary>Whether the next step will obey any input.</summary>
        public bool CanAct => Locked == 0 && Frozen == 0;
        public bool Airborne => flying || (Y < 0 && !Data.Above);
        /// <summary>Whether the fighter is lying knocked down, when nothing can hit it.</summary>
        public bool Down => knockdown > 0 && Age > 0 && Age >= lands && Age <= lands + knockdown;
        public bool Defeated => State == BodyState.Defeated;
        /// <summary>Whether this update played the last tick of a move.</summary>
        public bool Finished => Running && State == BodyState.Move && Locked == 0;

        // Whether the fighter's hitboxes and projectiles are in effect.
        // They are during a move, and during a looping stance while the fighter is free to act.
        internal bool Armed => State == BodyState.Move || (State == BodyState.Free && Loops);
        bool Loops => Animation.Loop && !Clip.Still;

        /// <summary>Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.</summary>
        public void Reload(FighterData data)
        {
            Data = data.Checked();
            view = data.Views[0];
            Health = data.Health > 0 ? data.Health : -1;
            Enter(BodyState.Free, Stance.Idle, Guard.None);
            Show();
        }

        public PixelBox Pushbox() => PixelBox.Place(Pose.Pushbox, X, Y, Facing * (Pose.OwnPushbox ? Flip : 1));
        public PixelBox[] Hurtboxes() => Placed(Down || Defeated ? NoBoxes : Pose.Hurtboxes);
        public PixelBox[] Hitboxes() => Placed(Armed ? Pose.Hitboxes : NoBoxes);
        /// <summary>The boxes of one of your own kinds.</summary>
        public PixelBox[] Boxes(string kind) => Placed(Array.FindAll(Pose.Boxes, box => box.Kind == kind));

        /// <summary>False if this frame has no point of that name.</summary>
        public bool TryPoint(string name, out int x, out int y)
        {
            NamedPoint point = Array.Find(Pose.Points, one => one.Name == name);
            x = X + (point?.X ?? 0) * Facing * Flip;
            y = Y + (point?.Y ?? 0);
            return point != null;
        }

        PixelBox[] Placed(Box[] boxes) => Array.ConvertAll(boxes, box => PixelBox.Place(box, X, Y, Facing * Flip));

        // Runs one update: the fighter obeys the input if it can, and then moves. ticked is false while hitstop pauses the fight's clock.
        internal void Advance(FightInput input, bool ticked)
        {
            if (State == BodyState.Stun && Guard != Guard.None && input.Guard != Guard.None && input.Guard != Guard)
            {
                Guard = input.Guard;
                if (Guard != Guard.Any) Stance = Guard == Guard.Low ? Stance.CrouchBlock : Stance.Block;
            }
            if (ticked) Invulnerable = Math.Max(0, Invulnerable - 1);
            Events = NoEvents;
            Running = Frozen == 0;
            if (!Running)
            {
                Frozen--;
                Show();
                return;
            }
            Obey(input);
            Age++;
            if (!Defeated) Locked = Math.Max(0, Locked - 1);
            Show();
            bool flew = flying;
            Travel();
            // Landing ends a jump, and an air move with it.
            if (flew && !flying && (State == BodyState.Free || State == BodyState.Move))
            {
                Enter(BodyState.Free, Stance.Idle, Guard.None);
                Age = 1;
                Show();
            }
            if (Tick == 1)
            {
                Swing++;
                Struck = Strikes.None;
                SwingHit = SwingBlocked = false;
            }
            if (Into == 1 && !Clip.Still) Events = Pose.Events;
        }

        void Obey(FightInput input)
        {
            bool acts = Locked == 0, above = Data.Above;
            if (acts && above) Aim(Math.Sign(input.AimX), Math.Sign(input.AimY));
            if (acts && !flying && input.Face != 0) Facing = Math.Sign(input.Face);
            int index = string.IsNullOrEmpty(input.Move) ? -1 : Data.IndexOf(input.Move);
            Move asked = index < 0 ? null : Data.Animations[view.Moves[index].Animation];
            int forward = Math.Sign(input.Walk) * (above ? 1 : Facing);
            bool starts = asked != null && (acts || CancelsInto(view.Moves[index])) && (above || asked.Air == Airborne);
            bool jumps = !starts && input.Jump && !above && !Airborne
                && (acts || (view.Stances.Jump.Own && CancelsInto(view.Stances.Jump)));
            Move doing = starts ? asked : State == BodyState.Move && !acts && !jumps ? Animation : null;
            if (jumps) Fly(Facing * forward * Data.Speeds.Walk, 0, -Data.Speeds.Jump, 0);
            else if (!flying && Airborne && (doing?.Air ?? Data.Speeds.OwnGravity)) Fly(0, 0, 0, Y);
            if (starts)
            {
                Enter(BodyState.Move, Stance.Idle, Guard.None);
                move = index;
                Locked = asked.Total;
            }
            else if (acts || jumps) BeFree(input, forward);
            if (acts) Combo = 0;
        }

        // In a top-down game, each direction has its own versions of the moves and stances.
        void Aim(int dx, int dy) => view = Data.ViewToward(dx * Facing, dy) ?? view;

        bool CancelsInto(MoveClip clip)
        {
            if (State != BodyState.Move) return false;
            foreach (Cancel cancel in Pose.Cancels)
            {
                bool met = cancel.On == Cancel.Always || (SwingHit && cancel.On != Cancel.OnBlock) || (SwingBlocked && cancel.On != Cancel.OnHit);
                if (met && view.Moves[cancel.Move].Animation == clip.Animation) return true;
            }
            return false;
        }

        void BeFree(FightInput input, int forward)
        {
            Guard guard = flying ? Guard.None : input.Guard;
            bool low = guard == Guard.Low || (input.Crouch && guard != Guard.High && !Data.Above);
            int further = Data.Speeds.WalkZ > 0 ? Math.Sign(input.WalkZ) : 0;
            Stance stance = low ? Stance.Crouch : forward != 0 || further != 0 ? Stance.Walk : Stance.Idle;
            if (flying)
            {
                bool rising = arc.Down + Data.Speeds.Gravity * (arc.Age + 1L) < 0;
                stance = rising || !view.Stances.Fall.Own ? Stance.Jump : Stance.Fall;
            }
            else if (guard != Guard.None) stance = low ? Stance.CrouchBlock : Stance.Block;
            int age = State == BodyState.Free && Stance == stance ? Age : 0;
            Enter(BodyState.Free, stance, guard);
            Age = age;
            walk = stance == Stance.Walk ? forward : 0;
            walkZ = stance == Stance.Walk ? further : 0;
        }

        // One tick's travel, pushback and flight.
        void Travel()
        {
            bool above = Data.Above;
            int forward, down;
            if (State == BodyState.Move)
            {
                forward = Fine.Share(Pose.MoveX * Flip, Into, Pose.Ticks);
                down = Fine.Share(Pose.MoveY, Into, Pose.Ticks);
            }
            else
            {
                int pace = Fine.PerAxis(view.Dx, view.Dy, walk * Fine.Share(Data.Speeds.Walk, Age, Fine.PerPixel));
                forward = view.Dx * pace;
                down = view.Dy * pace + (above || flying ? 0 : Data.Speeds.Sink);
            }
            X += Facing * forward;
            Y += down;
            Z += walkZ * Fine.Share(Data.Speeds.WalkZ, Age, Fine.PerPixel);
            Slide();
            if (!flying)
            {
                if (!above) Y = Math.Min(0, Y);
                return;
            }
            if (!above) arc.From += down;
            arc.Age++;
            flying = !LandsBy(arc.Age);
            X += Fine.Share(arc.X, arc.Age, Fine.PerPixel);
            if (above) Y += Fine.Share(arc.Y, arc.Age, Fine.PerPixel);
            else Y = flying ? arc.From + (int)(Fine.Fallen(arc.Down, Data.Speeds.Gravity, arc.Age) / Fine.PerPixel) : 0;
        }

        // Pushback slows evenly over its duration. If the duration is 0, the fighter moves half of the remaining distance on each tick.
        void Slide()
        {
            pushAge++;
            int leftX = PushTicks > 0 ? pushX - Fine.Eased(pushX, pushAge, PushTicks) : SlideX / 2;
            int leftY = PushTicks > 0 ? pushY - Fine.Eased(pushY, pushAge, PushTicks) : SlideY / 2;
            X += SlideX - leftX;
            Y += SlideY - leftY;
            SlideX = leftX;
            SlideY = leftY;
            if (pushAge >= PushTicks) Push(leftX, leftY, 0);
        }

        // Starts a pushback, in place of any other.
        internal void Push(int x, int y, int ticks)
        {
            SlideX = pushX = x;
            SlideY = pushY = y;
            PushTicks = ticks;
            pushAge = 0;
        }

        void Fly(int x, int y, int down, int from)
        {
            flying = true;
            arc = new Arc { X = x, Y = y, Down = down, From = from };
        }

        bool LandsBy(int ticks) => arc.From * Fine.PerPixel + Fine.Fallen(arc.Down, Data.Speeds.Gravity, ticks) >= 0 || ticks >= LongestFlight;

        int FlightLeft()
        {
            int ticks = flying ? 1 : 0;
            while (flying && !LandsBy(arc.Age + ticks)) ticks++;
            return ticks;
        }

        void Enter(BodyState state, Stance stance, Guard guard)
        {
            State = state;
            Stance = stance;
            Guard = guard;
            Age = Locked = walk = walkZ = lands = knockdown = 0;
        }

        // Finds the animation, the tick within it and the frame that the state shows.
        internal void Show()
        {
            Stance shown = Down ? Stance.Down : Age < lands ? Stance.Launched : Stance;
            Tick = shown == Stance.Down || shown == Stance.Death ? Age - Math.Max(0, lands - 1) : Age;
            Clip = State == BodyState.Move ? view.Moves[move] : ClipOf(shown);
            Animation = Data.Animations[Clip.Animation];
            if (State != BodyState.Move && !Defeated && (Loops || shown == Stance.Idle || shown == Stance.Walk))
            {
                Tick = Math.Max(0, Tick - 1) % (Clip.Still ? Animation.Frames[0].Ticks : Animation.Total) + 1;
            }
            Into = Tick;
            FrameIndex = Clip.Still ? 0 : Animation.FrameAt(Tick, out Into);
        }

        MoveClip ClipOf(Stance stance)
        {
            switch (stance)
            {
                case Stance.Walk: return view.Stances.Walk;
                case Stance.Hurt: return view.Stances.Hurt;
                case Stance.Block: return view.Stances.Block;
                case Stance.Crouch: return view.Stances.Crouch;
                case Stance.CrouchBlock: return view.Stances.CrouchBlock;
                case Stance.Jump: return view.Stances.Jump;
                case Stance.Fall: return view.Stances.Fall;
                case Stance.Launched: return view.Stances.Launched;
                case Stance.Down: return view.Stances.Down;
                case Stance.Death: return view.Stances.Death;
                default: return view.Stances.Idle;
            }
        }

        // Whether a hit from a depth of z is allowed to strike this fighter. Whether the boxes overlap is tested separately.
        internal bool IsOpenTo(Body by, int z, Hit hit, string threat)
        {
            bool grabs = hit.Guard == Hit.Throw;
            if (by == this || (Team != 0 && by.Team == Team) || Math.Abs(Z - z) > hit.Depth) return false;
            return !Down && !Defeated && Invulnerable == 0 && Array.IndexOf(Pose.Immune, grabs ? Threat.Throw : threat) < 0
                && !(grabs && (Airborne || State == BodyState.Stun));
        }

        internal void Stun(Impact impact)
        {
            int height = Data.Above ? 0 : Y, lying = impact.Knockdown;
            if (impact.Launches) Fly(impact.LaunchX, impact.LaunchY, impact.LaunchDown, height);
            // A hit that does not launch lets a stunned fighter continue its flight, and keeps the knockdown that was due on landing.
            else if (flying && State == BodyState.Stun) lying = Math.Max(lying, knockdown);
            else if (flying || (Airborne && (lying > 0 || Data.Speeds.OwnGravity))) Fly(0, 0, 0, height);
            Enter(BodyState.Stun, Stance.Hurt, Guard.None);
            lands = FlightLeft();
            Locked = Math.Max(impact.Hitstun, lands + lying);
            knockdown = lying;
        }

        internal void Blockstun(int ticks, bool low)
        {
            Enter(BodyState.Stun, low ? Stance.CrouchBlock : Stance, Guard);
            Locked = ticks;
        }

        internal void Defeat()
        {
            Enter(BodyState.Defeated, Stance.Death, Guard.None);
            lands = FlightLeft();
            Locked = 1;
        }

        internal Body Copy() => (Body)MemberwiseClone();

        // Every field that a step can change must be here, or a rollback will drift.
        internal void Restore(Body saved)
        {
            X = saved.X; Y = saved.Y; Facing = saved.Facing; SlideX = saved.SlideX; SlideY = saved.SlideY;
            flying = saved.flying; arc = saved.arc; walk = saved.walk; lands = saved.lands; knockdown = saved.knockdown;
            State = saved.State; Stance = saved.Stance; Guard = saved.Guard; move = saved.move;
            Age = saved.Age; Locked = saved.Locked; Frozen = saved.Frozen; Running = saved.Running;
            Data = saved.Data; view = saved.view; Clip = saved.Clip; Animation = saved.Animation;
            Tick = saved.Tick; FrameIndex = saved.FrameIndex; Into = saved.Into; Events = saved.Events;
            Swing = saved.Swing; Struck = saved.Struck; SwingHit = saved.SwingHit; SwingBlocked = saved.SwingBlocked;
            Damage = saved.Damage; Combo = saved.Combo; Health = saved.Health; Invulnerable = saved.Invulnerable; Z = saved.Z; walkZ = saved.walkZ;
            pushX = saved.pushX; pushY = saved.pushY; PushTicks = saved.PushTicks; pushAge = saved.pushAge;
        }
    }
}
