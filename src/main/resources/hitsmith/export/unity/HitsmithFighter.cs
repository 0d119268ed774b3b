// Shows a Hitsmith fighter, and steps it in FixedUpdate before your own scripts run.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Hitsmith
{
    [DefaultExecutionOrder(-100)]
    [RequireComponent(typeof(SpriteRenderer))]
    public class HitsmithFighter : MonoBehaviour
    {
        static readonly List<HitsmithFighter> All = new List<HitsmithFighter>();

        public TextAsset data;
        public Sprite[] sprites = new Sprite[0];
        [Tooltip("Turn the fighter with this, not with a negative scale.")]
        public bool facesLeft;

        public event Action<Launch> Launched;

        readonly Dictionary<string, Sprite> byName = new Dictionary<string, Sprite>();
        SpriteRenderer view;
        FighterCore core;

        /// <summary>The boxes, points and timing, placed where the transform is now.</summary>
        public FighterCore Core
        {
            get
            {
                if (core == null) Load();
                core.X = transform.position.x;
                core.Y = transform.position.y;
                core.Scale = Mathf.Abs(transform.lossyScale.y);
                core.Facing = facesLeft ? -1 : 1;
                return core;
            }
        }

        void Load()
        {
            view = GetComponent<SpriteRenderer>();
            core = new FighterCore(JsonUtility.FromJson<FighterData>(data.text)) { Owner = this };
            foreach (Sprite sprite in sprites) byName[sprite.name] = sprite;
            if (sprites.Length > 0) core.PixelsPerUnit = sprites[0].pixelsPerUnit;
            if (Mathf.RoundToInt(1 / Time.fixedDeltaTime) != core.Data.tickRate)
                Debug.LogWarning(name + " was timed for " + core.Data.tickRate + " ticks a second. Set Fixed Timestep to match.", this);
        }

        void OnEnable() { All.Add(this); }
        void OnDisable() { All.Remove(this); }

        void FixedUpdate()
        {
            Core.Step();
            if (Launched == null) return;
            foreach (Launch launch in core.Launches.ToArray()) Launched(launch);
        }

        void LateUpdate()
        {
            Sprite sprite;
            byName.TryGetValue(Core.Animation.image + "_" + core.FrameIndex, out sprite);
            view.sprite = sprite;
            // flipX mirrors the drawing about the pivot, which is the feet. The boxes mirror themselves.
            view.flipX = core.Facing != core.Data.artFacing;
        }

        /// <summary>This tick's new contacts with every other enabled fighter.</summary>
        public List<Contact> Contacts() { return Core.Contacts(All.ConvertAll(fighter => fighter.Core)); }

        void OnDrawGizmos()
        {
            if (core == null) return;
            Outline(Color.yellow, Core.Pushbox());
            Outline(Color.cyan, core.Hurtboxes());
            Outline(Color.red, core.Hitboxes());
        }

        static void Outline(Color colour, params WorldBox[] boxes)
        {
            Gizmos.color = colour;
            foreach (WorldBox box in boxes)
            {
                var size = new Vector3((float)box.Width, (float)box.Height);
                Gizmos.DrawWireCube(new Vector3((float)box.X, (float)box.Y) + size / 2, size);
            }
        }
    }
}
