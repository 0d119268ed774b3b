// Shows a Hitsmith fighter, and steps it in FixedUpdate before your own scripts run.
using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;

namespace Hitsmith
{
    [DefaultExecutionOrder(-100)]
    [RequireComponent(typeof(SpriteRenderer))]
    public class HitsmithFighter : MonoBehaviour
    {
        static readonly List<HitsmithFighter> All = new List<HitsmithFighter>();
        static readonly List<Contact> Unreported = new List<Contact>();
        static bool stepped;

        [Tooltip("The fighter's .hitfighter file.")]
        public HitsmithAsset asset;
        [Tooltip("Turn the fighter with this, not with a negative scale.")]
        public bool facesLeft;

        public event Action<Launch> Launched;
        /// <summary>Raised with an event's name when the frame that has the event begins.</summary>
        public event Action<string> FrameEvent;
        /// <summary>Hit is raised when this fighter strikes another, and Hurt when it is struck.
        /// Both are raised after every FixedUpdate has run, when all fighters have moved.</summary>
        public event Action<Contact> Hit, Hurt;
        /// <summary>Raised when an animation has played its last tick and any hitstop is over.
        /// An animation that you play from the handler follows with no gap.</summary>
        public event Action<Move> Finished;

        SpriteRenderer view;
        FighterCore core;
        [NonSerialized] FighterData imported;

        /// <summary>The boxes, points and timing, placed where the transform is now.</summary>
        public FighterCore Core
        {
            get
            {
                if (core == null) Load();
                if (asset.Data != imported) core.Reload(imported = asset.Data);
                return Placed(core);
            }
        }

        /// <summary>This tick's new contacts with every other enabled fighter.</summary>
        public List<Contact> Contacts()
        {
            List<Contact> found = Core.Contacts(All.ConvertAll(fighter => fighter.Core));
            Unreported.AddRange(found);
            return found;
        }

        void Load()
        {
            if (asset == null) throw new InvalidOperationException(name + " has no fighter. Set its Asset to a .hitfighter file.");
            core = new FighterCore(asset.Data) { Owner = this };
            HitsmithAsset.CheckTimestep(core.Data, this);
        }

        FighterCore Placed(FighterCore one)
        {
            one.X = transform.position.x;
            one.Y = transform.position.y;
            one.Scale = Mathf.Abs(transform.lossyScale.y);
            one.Facing = facesLeft ? -1 : 1;
            one.PixelsPerUnit = asset.pixelsPerUnit;
            return one;
        }

        void OnEnable()
        {
            view = GetComponent<SpriteRenderer>();
            All.Add(this);
            StartCoroutine(ReportEachTick());
        }

        void OnDisable()
        {
            All.Remove(this);
            StopAllCoroutines();
            if (All.Count == 0) Unreported.Clear();
        }

        void FixedUpdate()
        {
            if (Core.Finished && core.Tick == core.Animation.Total && core.Frozen == 0) Finished?.Invoke(core.Animation);
            Core.Step();
            stepped = true;
            // A listener may play another animation, which clears both lists.
            IReadOnlyList<string> events = core.Events;
            foreach (Launch launch in core.Launches.ToArray()) Launched?.Invoke(launch);
            foreach (string happening in events) FrameEvent?.Invoke(happening);
        }

        static IEnumerator ReportEachTick()
        {
            var afterFixedUpdate = new WaitForFixedUpdate();
            while (true)
            {
                yield return afterFixedUpdate;
                // A listener's exception would end this loop, and every later report with it.
                try { if (stepped) Report(); }
                catch (Exception thrown) { Debug.LogException(thrown); }
            }
        }

        // All contacts are collected before any event is raised, so that two fighters who strike on the same tick both hit.
        static void Report()
        {
            stepped = false;
            bool hurtIsHeard = All.Exists(fighter => fighter.Hurt != null);
            foreach (HitsmithFighter fighter in All)
            {
                // Contacts() returns each contact only once, so call it only if there is a listener. Otherwise the game can call it itself.
                if (hurtIsHeard || fighter.Hit != null) fighter.Contacts();
            }
            Contact[] contacts = Unreported.ToArray();
            Unreported.Clear();
            foreach (Contact contact in contacts)
            {
                (contact.By.Owner as HitsmithFighter)?.Hit?.Invoke(contact);
                (contact.Target.Owner as HitsmithFighter)?.Hurt?.Invoke(contact);
            }
        }

        void LateUpdate()
        {
            view.sprite = asset.SpriteOf(Core.Animation, core.FrameIndex);
            // flipX mirrors the drawing about the pivot, which is the feet. The boxes mirror themselves.
            view.flipX = core.Facing * core.Flip != core.Data.ArtFacing;
        }

        void OnDrawGizmos()
        {
            if (core != null) HitsmithGizmos.Outline(Core);
            else if (asset != null) HitsmithGizmos.Outline(Placed(new FighterCore(asset.Data)));
        }
    }
}
