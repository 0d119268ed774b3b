using System;
using System.Collections.Generic;
using UnityEngine;

namespace Hitsmith
{
    /// <summary>
    /// Runs a Fight between the HitsmithBody objects under it, with the floor at its own position.
    /// It steps after your own FixedUpdate, so an input that you set there counts at once.
    /// </summary>
    [DefaultExecutionOrder(100)]
    public class HitsmithFight : MonoBehaviour
    {
        public bool walls = true;
        [Tooltip("In pixels of the art, from this object.")]
        public int leftWall = -200, rightWall = 200;

        public Fight Fight { get; private set; }

        readonly List<SpriteRenderer> shotViews = new List<SpriteRenderer>();
        HitsmithBody[] actors;
        float pixelsPerUnit = 100;

        /// <summary>From the fight's pixels, with y down, to the world.</summary>
        public Matrix4x4 PixelsToWorld => transform.localToWorldMatrix * Matrix4x4.Scale(new Vector3(1 / pixelsPerUnit, -1 / pixelsPerUnit, 1));

        // Recompiling in Play mode discards the fight and calls OnEnable again, so the fight is created here.
        void OnEnable()
        {
            if (Fight != null) return;
            Fight = walls ? new Fight(leftWall, rightWall) : new Fight();
            actors = Array.FindAll(GetComponentsInChildren<HitsmithBody>(), HasAsset);
            if (actors.Length > 0) pixelsPerUnit = actors[0].asset.pixelsPerUnit;
            foreach (HitsmithBody actor in actors) actor.Join(Fight, PixelsToWorld.inverse.MultiplyPoint3x4(actor.transform.position));
        }

        static bool HasAsset(HitsmithBody actor)
        {
            if (actor.asset == null) Debug.LogWarning(actor.name + " stays out of the fight. Set its Asset to a .hitfighter file.", actor);
            return actor.asset != null;
        }

        void FixedUpdate()
        {
            foreach (HitsmithBody actor in actors)
            {
                if (actor.Body.Data != actor.asset.Data) actor.Body.Reload(actor.asset.Data);
            }
            foreach (FightContact contact in Fight.Step(Array.ConvertAll(actors, actor => actor.Input)))
            {
                foreach (HitsmithBody actor in actors) actor.Report(contact);
            }
            foreach (HitsmithBody actor in actors) actor.ReportFrame();
        }

        // This runs before any LateUpdate, so that a camera follows with no lag.
        void Update()
        {
            foreach (HitsmithBody actor in actors)
            {
                if (actor != null) actor.Show(PixelsToWorld);
            }
            while (shotViews.Count < Fight.Shots.Count)
            {
                shotViews.Add(new GameObject("Shot").AddComponent<SpriteRenderer>());
                shotViews[shotViews.Count - 1].transform.SetParent(transform, false);
            }
            for (int i = 0; i < shotViews.Count; i++)
            {
                shotViews[i].sprite = null;
                if (i < Fight.Shots.Count) Show(Fight.Shots[i], shotViews[i]);
            }
        }

        void Show(Shot shot, SpriteRenderer view)
        {
            Move art = Array.Find(shot.Owner.Data.Animations, one => one.Name == shot.Projectile.Animation);
            if (art == null || shot.Owner.Index >= actors.Length) return;
            HitsmithBody owner = actors[shot.Owner.Index];
            if (owner != null) owner.DrawInFront(view);
            view.sprite = owner.asset.SpriteOf(art, art.FrameAt((art.Loop ? shot.Age % art.Total : shot.Age) + 1, out int _));
            view.flipX = shot.Facing != shot.Owner.Data.ArtFacing;
            view.transform.position = PixelsToWorld.MultiplyPoint3x4(new Vector3((float)shot.X, (float)shot.Y - shot.Z));
        }

        void OnDrawGizmos()
        {
            if (Fight == null) return;
            Gizmos.matrix = PixelsToWorld;
            foreach (Body body in Fight.Fighters) HitsmithGizmos.Outline(body);
            foreach (Shot shot in Fight.Shots) HitsmithGizmos.Outline(shot);
            Gizmos.matrix = Matrix4x4.identity;
        }
    }
}
