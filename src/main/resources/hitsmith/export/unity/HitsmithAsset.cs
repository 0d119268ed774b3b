using System;
using System.Collections.Generic;
using UnityEngine;

namespace Hitsmith
{
    /// <summary>A fighter's data and sprites, as its .hitfighter file is imported.</summary>
    public sealed class HitsmithAsset : ScriptableObject
    {
        [HideInInspector] public string json;
        public Sprite[] sprites = new Sprite[0];
        public float pixelsPerUnit = 100;

        [NonSerialized] readonly Dictionary<string, Sprite> byName = new Dictionary<string, Sprite>();
        [NonSerialized] string parsedJson;
        [NonSerialized] FighterData data;

        /// <summary>The fighter's data. This becomes a new object whenever an export is imported, even while the game runs.</summary>
        public FighterData Data
        {
            get
            {
                Refresh();
                return data;
            }
        }

        /// <summary>The sprite for a frame, or null if the animation has no art.</summary>
        public Sprite SpriteOf(Move move, int frame)
        {
            Refresh();
            byName.TryGetValue(SpriteName(move, frame), out Sprite sprite);
            return sprite;
        }

        public static string SpriteName(Move move, int frame) => move.Image + "_" + frame;

        internal static void CheckTimestep(FighterData data, UnityEngine.Object user)
        {
            if (Mathf.RoundToInt(1 / Time.fixedDeltaTime) == data.TickRate) return;
            Debug.LogWarning(user.name + " was timed for " + data.TickRate + " ticks a second. Set Fixed Timestep to match.", user);
        }

        void Refresh()
        {
            if (ReferenceEquals(parsedJson, json)) return;
            parsedJson = json;
            data = JsonUtility.FromJson<FighterData>(json);
            byName.Clear();
            foreach (Sprite sprite in sprites) byName[sprite.name] = sprite;
        }
    }
}
