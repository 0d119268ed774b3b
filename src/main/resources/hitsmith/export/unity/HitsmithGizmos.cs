using UnityEngine;

namespace Hitsmith
{
    /// <summary>Outlines boxes in the Scene view.</summary>
    static class HitsmithGizmos
    {
        const int ArcSegments = 12;

        public static readonly Color Pushbox = Color.yellow, Hurtbox = Color.cyan, Hitbox = Color.red, OwnKind = Color.green;

        public static void Outline(FighterCore core)
        {
            Outline(Pushbox, core.Pushbox());
            Outline(Hurtbox, core.Hurtboxes());
            Outline(Hitbox, core.Hitboxes());
            foreach (Box box in core.Animation.Frames[core.FrameIndex].Boxes) Outline(OwnKind, core.World(box));
        }

        /// <summary>Draws in the fight's pixels, so first set Gizmos.matrix to convert those to the world.</summary>
        public static void Outline(Body body)
        {
            Outline(Pushbox, body.Z, body.Pushbox());
            Outline(Hurtbox, body.Z, body.Hurtboxes());
            Outline(Hitbox, body.Z, body.Hitboxes());
            foreach (Box box in body.Pose.Boxes) Outline(OwnKind, body.Z, PixelBox.Place(box, body.X, body.Y, body.Facing * body.Flip));
        }

        public static void Outline(Shot shot)
        {
            Gizmos.color = Hitbox;
            Round(At(shot.X, shot.Y - shot.Z), At(shot.X, shot.Y - shot.Z), shot.Radius);
        }

        static void Outline(Color colour, params WorldBox[] boxes)
        {
            Gizmos.color = colour;
            foreach (WorldBox box in boxes)
            {
                if (box.Radius > 0) Round(At(box.X1, box.Y1), At(box.X2, box.Y2), (float)box.Radius);
                else Square(At(box.X, box.Y), At(box.Width, box.Height));
            }
        }

        static void Outline(Color colour, int z, params PixelBox[] boxes)
        {
            Gizmos.color = colour;
            foreach (PixelBox box in boxes)
            {
                if (box.Radius > 0) Round(At(box.X1, box.Y1 - z), At(box.X2, box.Y2 - z), box.Radius);
                else Square(At(box.X, box.Y - z), At(box.Width, box.Height));
            }
        }

        static void Square(Vector3 corner, Vector3 size) => Gizmos.DrawWireCube(corner + size / 2, size);

        static void Round(Vector3 from, Vector3 to, float radius)
        {
            float across = Mathf.Atan2(to.y - from.y, to.x - from.x) + Mathf.PI / 2;
            HalfRound(from, to, radius, across);
            HalfRound(to, from, radius, across + Mathf.PI);
        }

        // One straight side, and the cap that it runs into.
        static void HalfRound(Vector3 end, Vector3 otherEnd, float radius, float angle)
        {
            Vector3 last = otherEnd + Toward(angle) * radius;
            for (int i = 0; i <= ArcSegments; i++)
            {
                Vector3 next = end + Toward(angle + Mathf.PI * i / ArcSegments) * radius;
                Gizmos.DrawLine(last, next);
                last = next;
            }
        }

        static Vector3 Toward(float angle) => new Vector3(Mathf.Cos(angle), Mathf.Sin(angle));

        static Vector3 At(double x, double y) => new Vector3((float)x, (float)y);
    }
}
