// The timing and the boxes of a fighter exported from Hitsmith. It needs no other file, and nothing from Unity.
using System;
using System.Collections.Generic;
using System.ComponentModel;
using static System.ComponentModel.EditorBrowsableState;

namespace Hitsmith
{
    // The data: pixels from the feet, facing right, y down. A "fine" value is in thousandths of a pixel.
    // JsonUtility fills fields that are spelt as the keys are. Read them through the properties.

    [Serializable]
    public class Field
    {
        [EditorBrowsable(Never)] public string key, value;

        public string Key => key;
        public string Value => value;
    }

    [Serializable]
    public class NamedPoint
    {
        [EditorBrowsable(Never)] public string name;
        [EditorBrowsable(Never)] public int x, y;

        public string Name => name;
        public int X => x;
        public int Y => y;
    }

    [Serializable]
    public class Box
    {
        [EditorBrowsable(Never)] public int x, y, w, h, hit;
        [EditorBrowsable(Never)] public int radius, x1, y1, x2, y2;
        [EditorBrowsable(Never)] public string kind, name;
        [EditorBrowsable(Never)] public Field[] fields;

        public int X => x;
        public int Y => y;
        public int W => w;
        public int H => h;
        public int Hit => hit;
        /// <summary>A round box is all that lies within its radius of the line from x1, y1 to x2, y2.</summary>
        public int Radius => radius;
        public int X1 => x1;
        public int Y1 => y1;
        public int X2 => x2;
        public int Y2 => y2;
        /// <summary>Set only for your own kinds of box.</summary>
        public string Kind => kind;
        /// <summary>The part of the body, such as head; empty if it has no name.</summary>
        public string Name => name ?? "";
        public Field[] Fields => fields;
    }

    [Serializable]
    public class Hit
    {
        // JsonUtility reads no enum by name, so the data's words are constants.
        public const string Mid = "mid", High = "high", Low = "low", Unblockable = "none", Throw = "throw";

        [EditorBrowsable(Never)] public int id, damage, hitstun, blockstun, hitstop, pushback, pushbackTicks, depth, chip, counter, rehit, knockdown;
        [EditorBrowsable(Never)] public string guard;
        [EditorBrowsable(Never)] public bool launches;
        [EditorBrowsable(Never)] public int launchXFine, launchYFine;
        [EditorBrowsable(Never)] public Field[] fields;

        public int Id => id;
        public int Damage => damage;
        public int Hitstun => hitstun;
        public int Blockstun => blockstun;
        public int Hitstop => hitstop;
        public int Pushback => pushback;
        public int PushbackTicks => pushbackTicks;
        public int Depth => depth;
        public int Chip => chip;
        public int Counter => counter;
        public int Rehit => rehit;
        public int Knockdown => knockdown;
        public string Guard => guard;
        public bool Launches => launches;
        public int LaunchXFine => launchXFine;
        public int LaunchYFine => launchYFine;
        public Field[] Fields => fields;
    }

    [Serializable]
    public class Cancel
    {
        public const string OnHit = "hit", OnBlock = "block", OnContact = "contact", Always = "always";

        [EditorBrowsable(Never)] public string into, on;
        [EditorBrowsable(Never)] public int move;

        public string Into => into;
        public string On => on;
        public int Move => move;
    }

    [Serializable]
    public class Projectile
    {
        [EditorBrowsable(Never)] public int x, y, radius, life, hit, arrival, targetX, targetY, leeway;
        [EditorBrowsable(Never)] public float vx, vy, gravity;
        [EditorBrowsable(Never)] public int vxFine, vyFine, gravityFine, dx, dy;
        [EditorBrowsable(Never)] public bool pierce;
        [EditorBrowsable(Never)] public string animation;

        public int X => x;
        public int Y => y;
        public int Radius => radius;
        public int Life => life;
        public int Hit => hit;
        public int Arrival => arrival;
        public int TargetX => targetX;
        public int TargetY => targetY;
        public int Leeway => leeway;
        public float Vx => vx;
        public float Vy => vy;
        public float Gravity => gravity;
        public int VxFine => vxFine;
        public int VyFine => vyFine;
        public int GravityFine => gravityFine;
        public int Dx => dx;
        public int Dy => dy;
        public bool Pierce => pierce;
        public string Animation => animation;
    }

    public static class Threat { public const string Strike = "strike", Throw = "throw", Projectile = "projectile"; }

    [Serializable]
    public class Frame
    {
        [EditorBrowsable(Never)] public int ticks, sheetX, sheetY, moveX, moveY;
        [EditorBrowsable(Never)] public string page;
        [EditorBrowsable(Never)] public int pageHeight, trimX, trimY, trimWidth, trimHeight;
        [EditorBrowsable(Never)] public Box[] hurtboxes, hitboxes, boxes;
        [EditorBrowsable(Never)] public string[] events;
        [EditorBrowsable(Never)] public Box pushbox;
        [EditorBrowsable(Never)] public bool ownPushbox, armour;
        [EditorBrowsable(Never)] public NamedPoint[] points;
        [EditorBrowsable(Never)] public Projectile[] projectiles;
        [EditorBrowsable(Never)] public Cancel[] cancels;
        [EditorBrowsable(Never)] public string[] immune;
        [EditorBrowsable(Never)] public Field[] fields;

        public int Ticks => ticks;
        public int SheetX => sheetX;
        public int SheetY => sheetY;
        public int MoveX => moveX;
        public int MoveY => moveY;
        /// <summary>Set only for large frames, which are trimmed and may lie on any page.</summary>
        public string Page => page;
        public int PageHeight => pageHeight;
        public int TrimX => trimX;
        public int TrimY => trimY;
        public int TrimWidth => trimWidth;
        public int TrimHeight => trimHeight;
        public Box[] Hurtboxes => hurtboxes;
        public Box[] Hitboxes => hitboxes;
        public Box[] Boxes => boxes;
        public string[] Events => events;
        public Box Pushbox => pushbox;
        public bool OwnPushbox => ownPushbox;
        public bool Armour => armour;
        public NamedPoint[] Points => points;
        public Projectile[] Projectiles => projectiles;
        public Cancel[] Cancels => cancels;
        /// <summary>The kinds of attack that cannot hit this frame, as constants of Threat.</summary>
        public string[] Immune => immune;
        public Field[] Fields => fields;
    }

    [Serializable]
    public class Move
    {
        [EditorBrowsable(Never)] public string name, image;
        [EditorBrowsable(Never)] public string moveName;
        [EditorBrowsable(Never)] public bool loop, air;
        [EditorBrowsable(Never)] public int total, firstActive, frameWidth, frameHeight, sheetHeight, originX, originY;
        [EditorBrowsable(Never)] public Hit[] hits;
        [EditorBrowsable(Never)] public Field[] fields;
        [EditorBrowsable(Never)] public Frame[] frames;

        public string Name => name;
        public string Image => image;
        /// <summary>The name that the versions of a move for each direction share.</summary>
        public string MoveName => moveName;
        public bool Loop => loop;
        public bool Air => air;
        public int Total => total;
        public int FirstActive => firstActive;
        public int FrameWidth => frameWidth;
        public int FrameHeight => frameHeight;
        public int SheetHeight => sheetHeight;
        public int OriginX => originX;
        public int OriginY => originY;
        public Hit[] Hits => hits;
        public Field[] Fields => fields;
        public Frame[] Frames => frames;

        public Hit HitOf(int id) => Array.Find(hits, hit => hit.Id == id);

        /// <summary>The frame that a tick shows, and how far into it the tick is. A tick past the end gives the last frame.</summary>
        public int FrameAt(int tick, out int into)
        {
            int frame = 0;
            for (into = tick; frame < frames.Length - 1 && into > frames[frame].Ticks; frame++) into -= frames[frame].Ticks;
            return frame;
        }
    }

    /// <summary>An animation as one view shows it. A still clip stands in for an idle that the fighter lacks.</summary>
    [Serializable]
    public class MoveClip
    {
        [EditorBrowsable(Never)] public int animation, flip, dx, dy;
        [EditorBrowsable(Never)] public bool still, own;

        public int Animation => animation;
        public int Flip => flip;
        public int Dx => dx;
        public int Dy => dy;
        public bool Still => still;
        public bool Own => own;
    }

    [Serializable]
    public class Stances
    {
        [EditorBrowsable(Never)] public MoveClip idle, walk, hurt, block, crouch, crouchBlock, jump, fall, launched, down, death;

        public MoveClip Idle => idle;
        public MoveClip Walk => walk;
        public MoveClip Hurt => hurt;
        public MoveClip Block => block;
        public MoveClip Crouch => crouch;
        public MoveClip CrouchBlock => crouchBlock;
        public MoveClip Jump => jump;
        public MoveClip Fall => fall;
        public MoveClip Launched => launched;
        public MoveClip Down => down;
        public MoveClip Death => death;
    }

    /// <summary>What is shown when the fighter points one way. A side-on fighter has one view.</summary>
    [Serializable]
    public class FighterView
    {
        [EditorBrowsable(Never)] public int dx, dy;
        [EditorBrowsable(Never)] public Stances stances;
        [EditorBrowsable(Never)] public MoveClip[] moves;

        public int Dx => dx;
        public int Dy => dy;
        public Stances Stances => stances;
        public MoveClip[] Moves => moves;
    }

    /// <summary>Thousandths of a pixel per tick, except sink, which is in whole pixels.</summary>
    [Serializable]
    public class Speeds
    {
        [EditorBrowsable(Never)] public int walk, walkZ, jump, gravity, sink;
        [EditorBrowsable(Never)] public bool ownGravity;

        public int Walk => walk;
        public int WalkZ => walkZ;
        public int Jump => jump;
        public int Gravity => gravity;
        public int Sink => sink;
        public bool OwnGravity => ownGravity;
    }

    [Serializable]
    public class FighterData
    {
        [EditorBrowsable(Never)] public string character, idle;
        [EditorBrowsable(Never)] public int version, tickRate, artFacing;
        [EditorBrowsable(Never)] public bool above;
        [EditorBrowsable(Never)] public bool belt, passable;
        [EditorBrowsable(Never)] public int health, invulnerableAfterHit, depth;
        [EditorBrowsable(Never)] public Box pushbox;
        [EditorBrowsable(Never)] public string[] attacks;
        [EditorBrowsable(Never)] public Speeds speeds;
        [EditorBrowsable(Never)] public Move[] animations;
        [EditorBrowsable(Never)] public FighterView[] views;

        public string Character => character;
        public string Idle => idle;
        public int Version => version;
        public int TickRate => tickRate;
        public int ArtFacing => artFacing;
        /// <summary>Whether the game is seen from above.</summary>
        public bool Above => above;
        /// <summary>Whether the game is a belt-scroller, in which the floor has depth, and whether
        /// other fighters can pass through this fighter's pushbox.</summary>
        public bool Belt => belt;
        public bool Passable => passable;
        /// <summary>The starting health. 0 means that the fighter is never defeated.</summary>
        public int Health => health;
        public int InvulnerableAfterHit => invulnerableAfterHit;
        public int Depth => depth;
        public Box Pushbox => pushbox;
        public string[] Attacks => attacks;
        public Speeds Speeds => speeds;
        public Move[] Animations => animations;
        public FighterView[] Views => views;

        /// <summary>Returns this data, or throws if these scripts cannot read its format.
        /// Data from Hitsmith's first release also says version 1, but has no views, so both are checked.</summary>
        public FighterData Checked()
        {
            if (version != 1 || views == null || views.Length == 0) throw new ArgumentException("Hitsmith: this fighter was exported by another release than these scripts. Export every fighter again, and let that replace the scripts.");
            return this;
        }

        /// <summary>Takes the name of an animation, or of a move that has directions.</summary>
        public int IndexOf(string name)
        {
            int index = Array.FindIndex(animations, one => one.Name == name);
            if (index < 0) index = Array.FindIndex(animations, one => one.MoveName == name);
            if (index < 0) throw new ArgumentException("no animation named " + name);
            return index;
        }

        /// <summary>The view for a direction, or null if the fighter has none for that direction.</summary>
        public FighterView ViewToward(int dx, int dy) => Array.Find(views, view => view.Dx == dx && view.Dy == dy);
    }

    /// <summary>A box or a round box in whole numbers, so that every machine agrees on what it meets.
    /// Edges that only touch do not count as overlapping.</summary>
    public struct PixelBox
    {
        public int X, Y, Width, Height, Radius, X1, Y1, X2, Y2;
        public Box Source;

        public int Right => X + Width;
        public int Bottom => Y + Height;

        /// <summary>A box of the data for feet at x, y. It is mirrored where way is -1.</summary>
        public static PixelBox Place(Box box, int x, int y, int way) => new PixelBox
        {
            X = x + (way > 0 ? box.X : -box.X - box.W), Y = y + box.Y, Width = box.W, Height = box.H, Radius = box.Radius,
            X1 = x + box.X1 * way, Y1 = y + box.Y1, X2 = x + box.X2 * way, Y2 = y + box.Y2, Source = box,
        };

        public bool Overlaps(PixelBox other)
        {
            if (Radius > 0) return other.IsSweptBy(X1, Y1, X2, Y2, Radius, 1);
            if (other.Radius > 0) return other.Overlaps(this);
            return X < other.Right && other.X < Right && Y < other.Bottom && other.Y < Bottom;
        }

        /// <summary>Whether a circle meets this anywhere on a straight path.
        /// The path and the circle's radius are in units of 1 / parts of a pixel.</summary>
        public bool IsSweptBy(long x1, long y1, long x2, long y2, long radius, long parts)
        {
            long left = X * parts, top = Y * parts, right = Right * parts, bottom = Bottom * parts;
            if (Math.Max(x1, x2) + radius <= left || Math.Min(x1, x2) - radius >= right) return false;
            if (Math.Max(y1, y2) + radius <= top || Math.Min(y1, y2) - radius >= bottom) return false;
            var path = new Line(x1, y1, x2, y2);
            if (Radius > 0) return path.Passes(new Line(X1 * parts, Y1 * parts, X2 * parts, Y2 * parts), radius + Radius * parts);
            // With both ends clear, the path can only pass close by a corner or cross the box, and so cross a diagonal.
            return Near(Gap(x1, left, right), Gap(y1, top, bottom), radius)
                || Near(Gap(x2, left, right), Gap(y2, top, bottom), radius)
                || path.Passes(new Line(left, top, right, bottom), radius)
                || path.Passes(new Line(left, bottom, right, top), radius);
        }

        internal static long Gap(long value, long least, long most) => Math.Max(0, Math.Max(least - value, value - most));

        static bool Near(long dx, long dy, long reach) => dx * dx + dy * dy < reach * reach;

        // Whether a / b < c / d. The products would overflow.
        static bool Below(long a, long b, long c, long d)
        {
            if (a / b != c / d) return a / b < c / d;
            return a % b == 0 || c % d == 0 ? c % d > 0 : Below(d, c % d, b, a % b);
        }

        struct Line
        {
            readonly long x1, y1, x2, y2;

            internal Line(long x1, long y1, long x2, long y2) { this.x1 = x1; this.y1 = y1; this.x2 = x2; this.y2 = y2; }

            internal bool Passes(Line other, long reach) =>
                Passes(other.x1, other.y1, reach) || Passes(other.x2, other.y2, reach)
                || other.Passes(x1, y1, reach) || other.Passes(x2, y2, reach) || (Splits(other) && other.Splits(this));

            bool Passes(long x, long y, long reach)
            {
                long dx = x2 - x1, dy = y2 - y1, along = dx * (x - x1) + dy * (y - y1), length = dx * dx + dy * dy;
                if (along <= 0) return Near(x - x1, y - y1, reach);
                if (along >= length) return Near(x - x2, y - y2, reach);
                long off = Math.Abs(Side(x, y));
                return off == 0 || Below(off, reach * reach, length, off);
            }

            bool Splits(Line other) => Math.Sign(Side(other.x1, other.y1)) * Math.Sign(Side(other.x2, other.y2)) < 0;

            long Side(long x, long y) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
        }
    }

    /// <summary>A box in world units, from its bottom left corner, y up. A round one has a radius about X1, Y1 to X2, Y2.</summary>
    public struct WorldBox { public double X, Y, Width, Height, Radius, X1, Y1, X2, Y2; public Box Source; }

    /// <summary>World units, y up; speeds are per tick.</summary>
    public struct Launch { public double X, Y, VelocityX, VelocityY, Gravity, Radius; public Hit Hit; public Projectile Projectile; }

    public struct Contact { public FighterCore By, Target; public Hit Hit; public string Hurtbox; }

    /// <summary>One fighter's boxes and timing, for a game with its own movement and rules.</summary>
    public class FighterCore
    {
        // Round boxes are compared on a grid of this many steps to a pixel, which hides a Transform's floating-point error.
        const int Grid = 12;
        static readonly string[] NoEvents = { };

        /// <summary>The feet, in world units with y up.</summary>
        public double X, Y;
        public double Scale = 1, PixelsPerUnit = 100;
        /// <summary>1 for right, -1 for left.</summary>
        public int Facing = 1;
        /// <summary>Store any object of yours here, so that you can find it again from a contact's target.</summary>
        public object Owner;

        public FighterData Data { get; private set; }
        /// <summary>-1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1.</summary>
        public int Flip { get; private set; }
        public Move Animation { get; private set; }
        public int Tick { get; private set; }
        public int FrameIndex { get; private set; }
        public int Frozen { get; private set; }
        /// <summary>True from the last tick of an animation that does not loop.</summary>
        public bool Finished { get; private set; }
        /// <summary>How far to move on this tick.</summary>
        public double MoveX { get; private set; }
        public double MoveY { get; private set; }
        /// <summary>The projectiles to create on this tick.</summary>
        public readonly List<Launch> Launches = new List<Launch>();
        /// <summary>The events of a frame that began on this tick.</summary>
        public IReadOnlyList<string> Events { get; private set; }

        readonly List<Contact> struck = new List<Contact>();
        bool running;
        int aimX, aimY;

        public FighterCore(FighterData data)
        {
            Data = data.Checked();
            Play(data.Idle);
        }

        Frame Now => Animation.Frames[FrameIndex];
        double Unit => Scale / PixelsPerUnit;
        int Way => Facing * Flip;

        /// <summary>Loads new data, for tuning while the game runs.
        /// The current animation continues from the same tick if the new data still has that animation.</summary>
        public void Reload(FighterData data)
        {
            Data = data.Checked();
            Move same = Array.Find(data.Animations, one => one.Name == Animation.Name);
            if (same == null) { Play(data.Idle); return; }
            Animation = same;
            Tick = Math.Min(Tick, same.Total + (same.Loop ? 0 : 1));
            FrameIndex = same.FrameAt(Tick, out int _);
        }

        /// <summary>For a top-down fighter: from now on, Play chooses the version of each move that is closest to this direction. y is up.</summary>
        public void Aim(int dx, int dy)
        {
            if (dx == 0 && dy == 0) return;
            aimX = Math.Sign(dx);
            aimY = -Math.Sign(dy);
        }

        /// <summary>Starts an animation. The next step is its tick 1.</summary>
        public void Play(string name)
        {
            int index = Data.IndexOf(name);
            MoveClip aimed = Data.Above ? Data.ViewToward(aimX * Facing, aimY)?.Moves[index] : null;
            Animation = Data.Animations[aimed?.Animation ?? index];
            Flip = aimed?.Flip ?? 1;
            Tick = FrameIndex = 0;
            Finished = false;
            struck.Clear();
            Rest();
        }

        /// <summary>Freezes the fighter for hitstop: the given number of steps will do nothing.</summary>
        public void Freeze(int ticks) { Frozen = Math.Max(Frozen, ticks); }

        /// <summary>Call once per fixed update.</summary>
        public void Step()
        {
            Rest();
            if (Frozen > 0) { Frozen--; return; }
            if (Tick == Animation.Total && Animation.Loop) { Tick = 0; struck.Clear(); }
            Tick = Math.Min(Tick + 1, Animation.Total + 1);
            Finished = Tick >= Animation.Total && !Animation.Loop;
            if (Tick > Animation.Total) return;
            FrameIndex = Animation.FrameAt(Tick, out int into);
            running = true;
            MoveX = Share(Now.MoveX, into) * Way * Unit;
            MoveY = -Share(Now.MoveY, into) * Unit;
            if (into > 1) return;
            Events = Now.Events;
            foreach (Projectile shot in Now.Projectiles)
            {
                Launches.Add(new Launch
                {
                    X = X + MoveX + shot.X * Way * Unit, Y = Y + MoveY - shot.Y * Unit,
                    VelocityX = shot.Vx * Way * Unit, VelocityY = -shot.Vy * Unit, Gravity = -shot.Gravity * Unit,
                    Radius = shot.Radius * Unit, Hit = HitOf(shot.Hit), Projectile = shot,
                });
            }
        }

        public Hit HitOf(int id) { return Animation.HitOf(id); }

        public WorldBox World(Box box) { return Place(box, Way); }

        public WorldBox Pushbox() { return Now.OwnPushbox ? World(Now.Pushbox) : Place(Data.Pushbox, Facing); }
        public WorldBox[] Hurtboxes() { return Array.ConvertAll(Now.Hurtboxes, World); }
        public WorldBox[] Hitboxes() { return Tick >= 1 && Tick <= Animation.Total ? Array.ConvertAll(Now.Hitboxes, World) : new WorldBox[0]; }

        /// <summary>The boxes of one of your own kinds.</summary>
        public WorldBox[] Boxes(string kind) { return Array.ConvertAll(Array.FindAll(Now.Boxes, box => box.Kind == kind), World); }

        /// <summary>False if this frame has no point of that name.</summary>
        public bool TryPoint(string name, out double x, out double y)
        {
            NamedPoint point = Array.Find(Now.Points, one => one.Name == name);
            x = point == null ? X : X + point.X * Way * Unit;
            y = point == null ? Y : Y - point.Y * Unit;
            return point != null;
        }

        /// <summary>Boxes overlap when they share a pixel. The slack keeps float error from turning a touch into a hit.</summary>
        public bool Overlaps(WorldBox a, WorldBox b)
        {
            double slack = 0.05 * Unit;
            return a.X + slack < b.X + b.Width && b.X + slack < a.X + a.Width
                && a.Y + slack < b.Y + b.Height && b.Y + slack < a.Y + a.Height
                && ((a.Radius == 0 && b.Radius == 0) || OnGrid(a).Overlaps(OnGrid(b)));
        }

        /// <summary>
        /// The new contacts of this tick. Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
        /// Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
        /// </summary>
        public List<Contact> Contacts(IEnumerable<FighterCore> targets)
        {
            var found = new List<Contact>();
            if (!running) return found;
            foreach (WorldBox box in Hitboxes())
            {
                foreach (FighterCore target in targets)
                {
                    var contact = new Contact { By = this, Target = target, Hit = HitOf(box.Source.Hit) };
                    if (target == this || HasStruck(contact)) continue;
                    Box met = Array.Find(target.Hurtboxes(), hurtbox => Overlaps(box, hurtbox)).Source;
                    if (met == null) continue;
                    contact.Hurtbox = met.Name;
                    struck.Add(contact);
                    found.Add(contact);
                }
            }
            return found;
        }

        // Hits are compared by id, because a reload replaces the hit objects.
        bool HasStruck(Contact now) => struck.Exists(earlier => earlier.Target == now.Target && earlier.Hit.Id == now.Hit.Id);

        WorldBox Place(Box box, int way)
        {
            PixelBox local = PixelBox.Place(box, 0, 0, way);
            return new WorldBox
            {
                X = X + local.X * Unit, Y = Y - local.Bottom * Unit, Width = box.W * Unit, Height = box.H * Unit, Radius = box.Radius * Unit,
                X1 = X + local.X1 * Unit, Y1 = Y - local.Y1 * Unit, X2 = X + local.X2 * Unit, Y2 = Y - local.Y2 * Unit, Source = box,
            };
        }

        PixelBox OnGrid(WorldBox box) => new PixelBox
        {
            X = Steps(box.X - X), Y = Steps(box.Y - Y), Width = Steps(box.Width), Height = Steps(box.Height), Radius = Steps(box.Radius),
            X1 = Steps(box.X1 - X), Y1 = Steps(box.Y1 - Y), X2 = Steps(box.X2 - X), Y2 = Steps(box.Y2 - Y),
        };

        int Steps(double units) => (int)Math.Round(units / Unit * Grid);

        void Rest()
        {
            running = false;
            MoveX = MoveY = 0;
            Launches.Clear();
            Events = NoEvents;
        }

        int Share(int distance, int into) { return distance * into / Now.Ticks - distance * (into - 1) / Now.Ticks; }
    }
}
