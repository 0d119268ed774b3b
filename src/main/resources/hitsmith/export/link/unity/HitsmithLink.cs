using System;
using System.Collections.Generic;
using UnityEngine;

namespace Hitsmith
{
    /// <summary>
    /// Gives a character of your own the boxes and the timing that you set in Hitsmith. Put it beside the Animator.
    /// It follows the clip that is playing, applies Hitsmith's frame durations by changing the
    /// Animator's speed, and adds trigger colliders to your own hit and hurt objects.
    /// </summary>
    [DefaultExecutionOrder(1000), RequireComponent(typeof(Animator))]
    public sealed class HitsmithLink : MonoBehaviour
    {
        const int Format = 1;
        const int ArcSteps = 8;

        // The data, as JsonUtility reads it. Boxes are in the sprite's pixels, from its top left corner.
        [Serializable] public class Field { public string key, value; }
        [Serializable] public class Hit { public int id, damage, hitstun, blockstun, hitstop, pushback; public Field[] fields; }
        [Serializable] public class Box { public string kind, name; public int area, hit, x, y, w, h, radius, x1, y1, x2, y2; }
        [Serializable] public class NamedPoint { public string name; public int x, y; }
        [Serializable] public class Frame { public int drawing, ticks, offsetX, offsetY; public string[] events; public NamedPoint[] points; public Box[] boxes; }
        [Serializable] public class Drawing { public float seconds; public int width, height; }
        [Serializable] public class Timeline { public string name; public float length; }
        [Serializable] public class Clip { public string name, key, sprite; public bool fromScene; public Timeline[] timelines; public Hit[] hits; public Drawing[] drawings; public Frame[] frames; }
        [Serializable] public class Area { public string path, kind; public string[] shapes; public bool gated; }
        [Serializable] public class Data { public int format, tickRate; public Area[] areas; public Clip[] animations; }

        /// <summary>The colliders of one hit or hurt object: its own, and the ones that the link adds to replace them.</summary>
        sealed class Feed
        {
            public GameObject holder;
            public bool made, activated, striking;
            public readonly Dictionary<Collider2D, bool> own = new Dictionary<Collider2D, bool>();
            public readonly List<PolygonCollider2D> slots = new List<PolygonCollider2D>();
        }

        [Tooltip("The fighter's boxes.json")] public TextAsset boxes;
        [Tooltip("For a Hitsmith project that was made from images. If this is empty, the link searches the character for the object, and creates one if there is none.")] public GameObject hitObject, hurtObject;

        /// <summary>Raised with the name of each event, as its frame begins.</summary>
        public event Action<string> Event;

        /// <summary>Set it to false for a moment of invulnerability.
        /// The link keeps your own hurt collider disabled, so disabling that collider yourself has no effect.</summary>
        public bool Vulnerable { get; set; } = true;

        readonly List<Feed> feeds = new List<Feed>();
        readonly HashSet<KeyValuePair<int, object>> struck = new HashSet<KeyValuePair<int, object>>();
        static readonly HashSet<string> Warned = new HashSet<string>();
        Animator animator;
        SpriteRenderer view;
        AnimationClip playing;
        Data data;
        Clip clip;
        Frame[] order;
        Frame frame;
        string text;
        int passed;
        float tick, source, ownSpeed, setSpeed;
        // Where each drawing starts: in seconds of the game's clip, and in Hitsmith's ticks.
        float[] sourceStarts, tickStarts;

        /// <summary>The hit that the active hitboxes deal, or null while no hitbox is active.</summary>
        public Hit CurrentHit => frame == null ? null : Array.Find(clip.hits, hit => Array.Exists(frame.boxes, box => box.hit == hit.id));

        /// <summary>Whether the current hit has already struck the target during this play of the animation.
        /// The call records the target as struck, so only the first call returns false.</summary>
        public bool AlreadyHit(object target) => !struck.Add(new KeyValuePair<int, object>(CurrentHit?.id ?? 0, target));

        /// <summary>The offset to add to the position at which you draw this frame, in world units. The colliders already include this offset.</summary>
        public Vector3 Offset => frame == null ? default(Vector3) : InWorld(frame.offsetX, frame.offsetY) - InWorld(0, 0);

        /// <summary>A named point of this frame in the world, or null.</summary>
        public Vector3? Point(string pointName)
        {
            NamedPoint point = frame == null ? null : Array.Find(frame.points, one => one.name == pointName);
            return point == null ? (Vector3?)null : InWorld(point.x, point.y);
        }

        /// <summary>The outlines in the world of this frame's boxes of a kind, which is "hitboxes", "hurtboxes" or one of your own.</summary>
        public Vector3[][] Boxes(string kind, string part = null) => frame == null
            ? new Vector3[0][]
            : Array.ConvertAll(Array.FindAll(frame.boxes, box => box.kind == kind && (part == null || box.name == part)), Outline);

        /// <summary>Loads a new export while the game runs.</summary>
        public void Reload(string json)
        {
            Data read = JsonUtility.FromJson<Data>(json);
            text = json;
            Release();
            if (read.format != Format)
            {
                Debug.LogError("Hitsmith: this data has format " + read.format + ", and this script reads format " + Format + ". Export it again from Hitsmith, and let the export replace the script.", this);
                return;
            }
            data = read;
            ownSpeed = setSpeed = animator.speed;
            foreach (Area area in data.areas) feeds.Add(FeedFor(area));
        }

        void OnEnable()
        {
            animator = GetComponent<Animator>();
            if (boxes != null) Reload(text ?? boxes.text);
        }

        void OnDisable() => Release();

        void Release()
        {
            foreach (Feed feed in feeds)
            {
                GiveBack(feed);
                feed.slots.ForEach(Destroy);
                if (feed.made) Destroy(feed.holder);
            }
            if (data != null && animator.speed == setSpeed) animator.speed = ownSpeed;
            feeds.Clear();
            data = null;
            playing = null;
            frame = null;
        }

        Transform Part(string path) => path == "." ? transform : transform.Find(path);

        Feed FeedFor(Area area)
        {
            bool strikes = area.kind == "hitboxes";
            GameObject holder = area.path == "" ? (strikes ? hitObject : hurtObject) : Part(area.path)?.gameObject;
            foreach (Collider2D one in GetComponentsInChildren<Collider2D>(true))
            {
                if (holder == null && one.isTrigger && one.name.ToLowerInvariant().Contains(strikes ? "hit" : "hurt")) holder = one.gameObject;
            }
            var feed = new Feed { holder = holder ?? new GameObject(strikes ? "Hitbox" : "Hurtbox") { layer = gameObject.layer }, made = holder == null };
            if (feed.made) feed.holder.transform.SetParent(transform, false);
            return feed;
        }

#if UNITY_EDITOR
        float due;

        // Only the file's last line starts with a closing brace, so a file without such a line is still being written.
        void Poll()
        {
            if (boxes == null || Time.realtimeSinceStartup < due) return;
            due = Time.realtimeSinceStartup + 0.25f;
            string path = UnityEditor.AssetDatabase.GetAssetPath(boxes);
            string now = System.IO.File.Exists(path) ? System.IO.File.ReadAllText(path) : text;
            if (now != text && now.Contains("\n}")) Reload(now);
        }
#endif

        // The Animator runs after Update, or after FixedUpdate if it animates physics, so the speed is set just before it.
        bool InPhysics => (int)animator.updateMode == 1;

        void Update()
        {
#if UNITY_EDITOR
            Poll();
#endif
            if (!InPhysics) Pace(animator.updateMode == AnimatorUpdateMode.UnscaledTime ? Time.unscaledDeltaTime : Time.deltaTime);
        }

        void FixedUpdate()
        {
            if (InPhysics) Pace(Time.fixedDeltaTime);
            Fill();
        }

        void LateUpdate()
        {
            Follow();
            Fill();
        }

        void Follow()
        {
            if (data == null) return;
            AnimatorClipInfo heaviest = default(AnimatorClipInfo);
            foreach (AnimatorClipInfo one in animator.GetCurrentAnimatorClipInfo(0)) heaviest = one.weight > heaviest.weight ? one : heaviest;
            string was = clip?.name;
            if (heaviest.clip != playing) Bind(heaviest.clip);
            frame = null;
            if (clip == null || view.sprite == null) return;
            AnimatorStateInfo state = animator.GetCurrentAnimatorStateInfo(0);
            float share = state.loop ? state.normalizedTime % 1 : Mathf.Clamp01(state.normalizedTime);
            source = share * sourceStarts[sourceStarts.Length - 1];
            float now = Mapped(source, sourceStarts, tickStarts);
            if (clip.name != was || now < tick - 0.5f)
            {
                struck.Clear();
                passed = 0;
            }
            tick = Mathf.Abs(now - Mathf.Round(now)) < 0.05f ? Mathf.Round(now) : now;
            int index = 0;
            for (float left = tick; index < order.Length - 1 && left >= order[index].ticks; index++) left -= order[index].ticks;
            frame = order[index];
            while (passed <= index) Array.ForEach(order[passed++].events, eventName => Event?.Invoke(eventName));
        }

        void Bind(AnimationClip found)
        {
            playing = found;
            clip = null;
            // The longest name wins, so that air_attack is not taken for attack.
            foreach (var one in data.animations)
            {
                bool matches = found != null && (one.fromScene
                    ? one.timelines[0].name == found.name
                    : found.name.EndsWith(one.name, StringComparison.OrdinalIgnoreCase) || found.name.EndsWith(one.key, StringComparison.OrdinalIgnoreCase));
                if (matches && (clip == null || one.name.Length > clip.name.Length)) clip = one;
            }
            if (clip == null) return;
            view = clip.fromScene ? Part(clip.sprite)?.GetComponent<SpriteRenderer>() : GetComponentInChildren<SpriteRenderer>();
            // A clip that ends on a key is one sample longer in some versions of Unity.
            if (view == null || (clip.fromScene && Mathf.Abs(found.length - clip.timelines[0].length) > 1.5f / found.frameRate))
            {
                if (Warned.Add(found.name)) Debug.LogWarning("Hitsmith: '" + found.name + "' no longer has the frames that it had in Hitsmith, so it is left as it is. Export again.", this);
                clip = null;
                return;
            }
            var sorted = new List<Frame>();
            sourceStarts = new float[clip.drawings.Length + 1];
            tickStarts = new float[sourceStarts.Length];
            for (int drawing = 0; drawing < clip.drawings.Length; drawing++)
            {
                Frame[] showing = Array.FindAll(clip.frames, one => one.drawing == drawing);
                sorted.AddRange(showing);
                sourceStarts[drawing + 1] = sourceStarts[drawing] + (clip.fromScene ? clip.drawings[drawing].seconds : found.length / clip.drawings.Length);
                tickStarts[drawing + 1] = tickStarts[drawing];
                foreach (Frame one in showing) tickStarts[drawing + 1] += one.ticks;
            }
            order = sorted.ToArray();
        }

        static float Mapped(float time, float[] from, float[] to)
        {
            int drawing = 0;
            while (drawing < from.Length - 2 && time >= from[drawing + 1]) drawing++;
            float span = from[drawing + 1] - from[drawing];
            return span == 0 ? to[drawing + 1] : to[drawing] + (time - from[drawing]) * (to[drawing + 1] - to[drawing]) / span;
        }

        // Sets the Animator's speed so that the next update moves the clip to where Hitsmith's frame durations say it should be.
        void Pace(float seconds)
        {
            Follow();
            if (data == null || seconds <= 0) return;
            if (animator.speed != setSpeed) ownSpeed = animator.speed;
            setSpeed = ownSpeed;
            if (frame != null && ownSpeed > 0 && !animator.IsInTransition(0) && source < sourceStarts[sourceStarts.Length - 1])
            {
                float next = tick + seconds * ownSpeed * data.tickRate + 0.01f, total = tickStarts[tickStarts.Length - 1];
                float target = next < total ? Mapped(next, tickStarts, sourceStarts) : sourceStarts[sourceStarts.Length - 1] + Mapped(next - total, tickStarts, sourceStarts);
                setSpeed = (target - source) / seconds;
            }
            animator.speed = setSpeed;
        }

        Vector3 InWorld(float x, float y)
        {
            Sprite sprite = view.sprite;
            Drawing drawing = clip.drawings[frame.drawing];
            float across = x * sprite.rect.width / drawing.width - sprite.pivot.x, up = sprite.rect.height * (1 - y / drawing.height) - sprite.pivot.y;
            return view.transform.TransformPoint(new Vector3(view.flipX ? -across : across, view.flipY ? -up : up, 0) / sprite.pixelsPerUnit);
        }

        Vector3[] Outline(Box box)
        {
            if (box.radius == 0) return new[] { InWorld(box.x, box.y), InWorld(box.x + box.w, box.y), InWorld(box.x + box.w, box.y + box.h), InWorld(box.x, box.y + box.h) };
            var points = new Vector3[2 * ArcSteps + 2];
            float along = Mathf.Atan2(box.y2 - box.y1, box.x2 - box.x1);
            for (int i = 0; i <= ArcSteps; i++)
            {
                float angle = along + Mathf.PI * ((float)i / ArcSteps - 0.5f), across = box.radius * Mathf.Cos(angle), down = box.radius * Mathf.Sin(angle);
                points[i] = InWorld(box.x2 + across, box.y2 + down);
                points[i + ArcSteps + 1] = InWorld(box.x1 - across, box.y1 - down);
            }
            return points;
        }

        void Fill()
        {
            for (int index = 0; index < feeds.Count; index++)
            {
                Feed feed = feeds[index];
                Area area = data.areas[index];
                Box[] wanted = frame == null || (area.kind == "hurtboxes" && !Vulnerable) ? new Box[0] : Array.FindAll(frame.boxes, box => box.area == index);
                if (frame == null) GiveBack(feed);
                else Take(feed, area);
                // Activate the object only when its boxes first appear, because a clip that deactivates it would do so again on every frame.
                if (wanted.Length > 0 && !feed.striking && !area.gated && !feed.holder.activeSelf) feed.holder.SetActive(feed.activated = true);
                if (wanted.Length == 0 && feed.activated) feed.holder.SetActive(feed.activated = false);
                feed.striking = wanted.Length > 0;
                while (feed.slots.Count < wanted.Length)
                {
                    feed.slots.Add(feed.holder.AddComponent<PolygonCollider2D>());
                    feed.slots[feed.slots.Count - 1].isTrigger = true;
                }
                for (int slot = 0; slot < feed.slots.Count; slot++)
                {
                    if (slot < wanted.Length) Fit(feed.slots[slot], Outline(wanted[slot]));
                    feed.slots[slot].enabled = slot < wanted.Length;
                }
            }
        }

        // Setting a collider's points builds it again, so that is done only when they have moved.
        static void Fit(PolygonCollider2D slot, Vector3[] outline)
        {
            Vector2[] points = Array.ConvertAll(outline, point => (Vector2)slot.transform.InverseTransformPoint(point)), had = slot.points;
            bool same = had.Length == points.Length;
            for (int i = 0; same && i < points.Length; i++) same = (had[i] - points[i]).sqrMagnitude < 1e-7f;
            if (!same) slot.points = points;
        }

        // Disables the object's own trigger colliders. Other colliders are left on, because the character stands on them.
        static void Take(Feed feed, Area area)
        {
            foreach (Collider2D one in feed.holder.GetComponents<Collider2D>())
            {
                if (!one.enabled || !one.isTrigger || feed.slots.Contains(one as PolygonCollider2D) || (area.shapes.Length > 0 && Array.IndexOf(area.shapes, one.GetType().Name) < 0)) continue;
                feed.own[one] = area.gated;
                one.enabled = false;
            }
        }

        // An attack's collider stays off, until the game switches it on for its next attack.
        static void GiveBack(Feed feed)
        {
            foreach (KeyValuePair<Collider2D, bool> one in feed.own)
            {
                if (one.Key != null) one.Key.enabled = one.Value;
            }
            feed.own.Clear();
        }
    }
}
