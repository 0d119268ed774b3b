using System;
using UnityEngine;

namespace Hitsmith
{
    /// <summary>Shows one fighter of a HitsmithFight, which moves it. It starts where you place it in the scene.</summary>
    [RequireComponent(typeof(SpriteRenderer))]
    public class HitsmithBody : MonoBehaviour
    {
        [Tooltip("The fighter's .hitfighter file.")]
        public HitsmithAsset asset;
        public bool startsFacingLeft;
        [Tooltip("Fighters on the same team cannot hit one another. 0 means no team.")]
        public int team;

        /// <summary>The input that this fighter gets on every step, until you change it.</summary>
        [NonSerialized] public FightInput Input;

        /// <summary>Hit is raised when this fighter strikes another, and Hurt when it is struck. Blocked hits count.</summary>
        public event Action<FightContact> Hit, Hurt;
        /// <summary>Raised when a move has played its last tick.</summary>
        public event Action<Move> Finished;
        /// <summary>Raised with an event's name when the frame that has the event begins.</summary>
        public event Action<string> FrameEvent;

        /// <summary>The fighter's state in the fight. It is null until the fighter has joined one.</summary>
        public Body Body { get; private set; }

        SpriteRenderer view;

        internal void Join(Fight fight, Vector3 pixel)
        {
            view = GetComponent<SpriteRenderer>();
            Body = fight.Add(asset.Data, Mathf.RoundToInt(pixel.x), startsFacingLeft ? -1 : 1, asset.Data.Above ? Mathf.RoundToInt(pixel.y) : 0, team);
            if (asset.Data.Belt) Body.Z = -Mathf.RoundToInt(pixel.y);
            Body.Owner = this;
            HitsmithAsset.CheckTimestep(asset.Data, this);
        }

        internal void Report(FightContact contact)
        {
            if (contact.By == Body) Hit?.Invoke(contact);
            if (contact.Target == Body) Hurt?.Invoke(contact);
        }

        internal void ReportFrame()
        {
            foreach (string happening in Body.Events) FrameEvent?.Invoke(happening);
            if (Body.Finished) Finished?.Invoke(Body.Animation);
        }

        internal void Show(Matrix4x4 pixelsToWorld)
        {
            Vector3 feet = pixelsToWorld.MultiplyPoint3x4(new Vector3(Body.X, Body.Y - Body.Z));
            transform.position = new Vector3(feet.x, feet.y, transform.position.z);
            view.sprite = asset.SpriteOf(Body.Animation, Body.FrameIndex);
            view.flipX = Body.Facing * Body.Flip != Body.Data.ArtFacing;
        }

        internal void DrawInFront(SpriteRenderer other)
        {
            other.sortingLayerID = view.sortingLayerID;
            other.sortingOrder = view.sortingOrder + 1;
        }

        void OnDrawGizmos()
        {
            if (Body != null || asset == null) return;
            HitsmithGizmos.Outline(new FighterCore(asset.Data)
            {
                X = transform.position.x, Y = transform.position.y, Scale = Mathf.Abs(transform.lossyScale.y),
                PixelsPerUnit = asset.pixelsPerUnit, Facing = startsFacingLeft ? -1 : 1,
            });
        }
    }
}
