using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Hitsmith
{
    /// <summary>Where one frame lies in the exported art.</summary>
    sealed class SpriteCell
    {
        public readonly string Name, Page;
        /// <summary>The id depends only on the animation's name and the frame's number, so references survive an export.</summary>
        public readonly string Id;
        public readonly Rect Rect;
        public readonly Vector2 Pivot;

        SpriteCell(Move move, int index)
        {
            Frame frame = move.Frames[index];
            bool trimmed = frame.TrimWidth > 0;
            int width = trimmed ? frame.TrimWidth : move.FrameWidth, height = trimmed ? frame.TrimHeight : move.FrameHeight;
            Name = HitsmithAsset.SpriteName(move, index);
            Page = trimmed ? frame.Page : move.Image;
            Id = "sprite/" + move.Name + "/" + index;
            // Unity counts rectangles and pivots up from the bottom.
            Rect = new Rect(frame.SheetX, (trimmed ? frame.PageHeight : move.SheetHeight) - frame.SheetY - height, width, height);
            Pivot = new Vector2((float)(move.OriginX - frame.TrimX) / width, 1 - (float)(move.OriginY - frame.TrimY) / height);
        }

        /// <summary>Every frame that has art, by the name of its PNG.</summary>
        public static IEnumerable<IGrouping<string, SpriteCell>> ByPage(FighterData data) => data.Animations
            .Where(move => move.Image != "")
            .SelectMany(move => move.Frames.Select((frame, index) => new SpriteCell(move, index)))
            .GroupBy(cell => cell.Page);
    }
}
