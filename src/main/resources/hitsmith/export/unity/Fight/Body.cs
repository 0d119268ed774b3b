using System;
using System.Collections.Generic;

namespace Hitsmith
{
    enum Stance { Idle, Walk, Hurt, Block, Crouch, CrouchBlock, Jump, Fall, Launched, Down }

    /// <summary>One fighter in a Fight.</summary>
    public sealed class Body
    {
        const int LongestFlight = 3600;
        static readonly string[] NoEvents = { };
        static readonly Box[] NoBoxes = { };

        /// <summary>The feet, and 1 for right or -1 for left. You may set them between steps.</summary>
        public int X, Y, Facing;
        /// <summary>Yours, to get from a contact back to your own object.</summary>
        public object Owner;

        /// <summary>Its place among the fight's fighters and inputs.</summary>
        public int Index { get; }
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
        public int SlideX { get; internal set; }
        public int SlideY { get; internal set; }
        /// <summary>All that it has taken.</summary>
        public int Damage { get; internal set; }
        /// <summary>The hits that it has taken since it could last act.</summary>
        public int Combo { get; internal set; }
        /// <summary>The events of a frame that began on this update.</summary>
        public IReadOnlyList<string> Events { get; private set; } = NoEvents;

        internal MoveClip Clip;
        internal Stance Stance;
        internal Strikes Struck = Strikes.None;
        internal int Swing, Into;
        internal bool Running, SwingHit, SwingBlocked;

        FighterView view;
        Arc arc;
        bool flying;
        int move, walk, lands, knockdown;

        // A flight: fine speeds along the ground and down, the height that it began at, and its ticks so far.
        struct Arc { public int X, Y, Down, From, Age; }

        internal Body(int index, FighterData data)
        {
            Index = index;
            Reload(data);
        }

        /// <summary>-1 while the animation is the mirror image of another direction's.</summary>
        public int Flip => Clip.flip;
        public Frame Pose => Animation.frames[FrameIndex];
        /// <summary>Whether the next step will obey any input.</summary>
        public bool CanAct => Locked == 0 && Frozen == 0;
        public bool Airborne => flying || (Y < 0 && !Data.above);
        /// <summary>Knocked down, and so beyond reach.</summary>
        public bool Down => knockdown > 0 && Age > 0 && Age >= lands && Age <= lands + knockdown;
        /// <summary>Whether this update played the last tick of a move.</summary>
        public bool Finished => Running && State == BodyState.Move && Locked == 0;

        // Hitboxes and projectiles count in a move, and in a free stance that loops.
        internal bool Armed => State == BodyState.Move || (State == BodyState.Free && Loops);
        bool Loops => Animation.loop && !Clip.still;

        /// <summary>Takes new data, for tuning while the game runs. The fighter goes back to idle.</summary>
        public void Reload(FighterData data)
        {
            Data = data.Checked();
            view = data.views[0];
            Enter(BodyState.Free, Stance.Idle, Guard.None);
            Show();
        }

        public PixelBox Pushbox() => PixelBox.Place(Pose.pushbox, X, Y, Facing * (Pose.ownPushbox ? Flip : 1));
        public PixelBox[] Hurtboxes() => Placed(Down ? NoBoxes : Pose.hurtboxes);
        public PixelBox[] Hitboxes() => Placed(Armed ? Pose.hitboxes : NoBoxes);
        /// <summary>The boxes of one of your own kinds.</summary>
        public PixelBox[] Boxes(string kind) => Placed(Array.FindAll(Pose.boxes, box => box.kind == kind));

        /// <summary>False if this frame has no point of that name.</summary>
        public bool TryPoint(string name, out int x, out int y)
        {
            NamedPoint point = Array.Find(Pose.points, one => one.name == name);
            x = X + (point?.x ?? 0) * Facing * Flip;
            y = Y + (point?.y ?? 0);
            return point != null;
        }

        PixelBox[] Placed(Box[] boxes) => Array.ConvertAll(boxes, box => PixelBox.Place(box, X, Y, Facing * Flip));

        internal void Advance(FightInput input)
        {
            if (State == BodyState.Stun && Guard != Guard.None && input.Guard != Guard.None && input.Guard != Guard)
            {
                Guard = input.Guard;
                if (Guard != Guard.Any) Stance = Guard == Guard.Low ? Stance.CrouchBlock : Stance.Block;
            }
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
            Locked = Math.Max(0, Locked - 1);
            Show();
            bool flew = flying;
            Travel();
            // Landing ends a jump, and an air move with it.
            if (flew && !flying && State != BodyState.Stun)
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
            if (Into == 1 && !Clip.still) Events = Pose.events;
        }

        void Obey(FightInput input)
        {
            bool acts = Locked == 0, above = Data.above;
            if (acts && above) view = Data.ViewToward(Math.Sign(input.AimX) * Facing, Math.Sign(input.AimY)) ?? view;
            if (acts && !flying && input.Face != 0) Facing = Math.Sign(input.Face);
            int index = string.IsNullOrEmpty(input.Move) ? -1 : Data.IndexOf(input.Move);
            Move asked = index < 0 ? null : Data.animations[view.moves[index].animation];
            int forward = Math.Sign(input.Walk) * (above ? 1 : Facing);
            bool starts = asked != null && (acts || CancelsInto(view.moves[index])) && (above || asked.air == Airborne);
            bool jumps = !starts && input.Jump && !above && !Airborne
                && (acts || (view.stances.jump.own && CancelsInto(view.stances.jump)));
            Move doing = starts ? asked : State == BodyState.Move && !acts && !jumps ? Animation : null;
            if (jumps) Fly(Facing * forward * Data.speeds.walk, 0, -Data.speeds.jump, 0);
            else if (!flying && Airborne && (doing?.air ?? Data.speeds.ownGravity)) Fly(0, 0, 0, Y);
            if (starts)
            {
                Enter(BodyState.Move, Stance.Idle, Guard.None);
                move = index;
                Locked = asked.total;
            }
            else if (acts || jumps) BeFree(input, forward);
            if (acts) Combo = 0;
        }

        bool CancelsInto(MoveClip clip)
        {
            if (State != BodyState.Move) return false;
            foreach (Cancel cancel in Pose.cancels)
            {
                bool met = cancel.on == Cancel.Always || (SwingHit && cancel.on != Cancel.OnBlock) || (SwingBlocked && cancel.on != Cancel.OnHit);
                if (met && view.moves[cancel.move].animation == clip.animation) return true;
            }
            return false;
        }

        void BeFree(FightInput input, int forward)
        {
            Guard guard = flying ? Guard.None : input.Guard;
            bool low = guard == Guard.Low || (input.Crouch && guard != Guard.High && !Data.above);
            Stance stance = low ? Stance.Crouch : forward != 0 ? Stance.Walk : Stance.Idle;
            if (flying)
            {
                bool rising = arc.Down + Data.speeds.gravity * (arc.Age + 1L) < 0;
                stance = rising || !view.stances.fall.own ? Stance.Jump : Stance.Fall;
            }
            else if (guard != Guard.None) stance = low ? Stance.CrouchBlock : Stance.Block;
            int age = State == BodyState.Free && Stance == stance ? Age : 0;
            Enter(BodyState.Free, stance, guard);
            Age = age;
            walk = stance == Stance.Walk ? forward : 0;
        }

        // One tick's travel and flight, with half of the pushback that is left.
        void Travel()
        {
            bool above = Data.above;
            int forward, down;
            if (State == BodyState.Move)
            {
                forward = Fine.Share(Pose.moveX * Flip, Into, Pose.ticks);
                down = Fine.Share(Pose.moveY, Into, Pose.ticks);
            }
            else
            {
                int pace = Fine.PerAxis(view.dx, view.dy, walk * Fine.Share(Data.speeds.walk, Age, Fine.PerPixel));
                forward = view.dx * pace;
                down = view.dy * pace + (above || flying ? 0 : Data.speeds.sink);
            }
            X += Facing * forward + SlideX - SlideX / 2;
            Y += down + SlideY - SlideY / 2;
            SlideX /= 2;
            SlideY /= 2;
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
            else Y = flying ? arc.From + (int)(Fine.Fallen(arc.Down, Data.speeds.gravity, arc.Age) / Fine.PerPixel) : 0;
        }

        void Fly(int x, int y, int down, int from)
        {
            flying = true;
            arc = new Arc { X = x, Y = y, Down = down, From = from };
        }

        bool LandsBy(int ticks) => arc.From * Fine.PerPixel + Fine.Fallen(arc.Down, Data.speeds.gravity, ticks) >= 0 || ticks >= LongestFlight;

        void Enter(BodyState state, Stance stance, Guard guard)
        {
            State = state;
            Stance = stance;
            Guard = guard;
            Age = Locked = walk = lands = knockdown = 0;
        }

        // Finds the animation, the tick within it and the frame that the state shows.
        internal void Show()
        {
            Stance shown = Down ? Stance.Down : Age < lands ? Stance.Launched : Stance;
            Tick = Down ? Age - Math.Max(0, lands - 1) : Age;
            Clip = State == BodyState.Move ? view.moves[move] : ClipOf(shown);
            Animation = Data.animations[Clip.animation];
            if (State != BodyState.Move && (Loops || shown == Stance.Idle || shown == Stance.Walk))
            {
                Tick = Math.Max(0, Tick - 1) % (Clip.still ? Animation.frames[0].ticks : Animation.total) + 1;
            }
            Into = Tick;
            FrameIndex = Clip.still ? 0 : Animation.FrameAt(Tick, out Into);
        }

        MoveClip ClipOf(Stance stance)
        {
            switch (stance)
            {
                case Stance.Walk: return view.stances.walk;
                case Stance.Hurt: return view.stances.hurt;
                case Stance.Block: return view.stances.block;
                case Stance.Crouch: return view.stances.crouch;
                case Stance.CrouchBlock: return view.stances.crouchBlock;
                case Stance.Jump: return view.stances.jump;
                case Stance.Fall: return view.stances.fall;
                case Stance.Launched: return view.stances.launched;
                case Stance.Down: return view.stances.down;
                default: return view.stances.idle;
            }
        }

        // Whether a hit can touch this fighter at all, wherever it lands.
        internal bool IsOpenTo(Hit hit, string threat)
        {
            bool grabs = hit.guard == Hit.Throw;
            return !Down && Array.IndexOf(Pose.immune, grabs ? Frame.Throws : threat) < 0
                && !(grabs && (Airborne || State == BodyState.Stun));
        }

        internal void Stun(Impact impact)
        {
            int height = Data.above ? 0 : Y, lying = impact.Knockdown, flight = 0;
            if (impact.Launches) Fly(impact.LaunchX, impact.LaunchY, impact.LaunchDown, height);
            // A juggle that does not launch leaves the flight, and what follows it, as they were.
            else if (flying && State == BodyState.Stun) lying = Math.Max(lying, knockdown);
            else if (flying || (Airborne && (lying > 0 || Data.speeds.ownGravity))) Fly(0, 0, 0, height);
            if (flying)
            {
                do flight++;
                while (!LandsBy(arc.Age + flight));
            }
            Enter(BodyState.Stun, Stance.Hurt, Guard.None);
            Locked = Math.Max(impact.Hitstun, flight + lying);
            lands = flight;
            knockdown = lying;
        }

        internal void Blockstun(int ticks, bool low)
        {
            Enter(BodyState.Stun, low ? Stance.CrouchBlock : Stance, Guard);
            Locked = ticks;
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
            Damage = saved.Damage; Combo = saved.Combo;
        }
    }
}
