#if UNITY_2020_2_OR_NEWER
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Hitsmith
{
    /// <summary>Makes a fighter's asset and sprites from the data.json and the PNGs beside its .hitfighter file, whenever they change.</summary>
    [ScriptedImporter(1, "hitfighter")]
    public sealed class HitsmithImporter : ScriptedImporter
    {
        [Min(0.01f)] public float pixelsPerUnit = 100;
        [Tooltip("Point keeps pixel art sharp.")]
        public FilterMode filterMode = FilterMode.Point;

        public override void OnImportAsset(AssetImportContext context)
        {
            byte[] json = ReadBeside(context, "data.json");
            if (json == null) return;
            var asset = ScriptableObject.CreateInstance<HitsmithAsset>();
            asset.json = Encoding.UTF8.GetString(json);
            asset.pixelsPerUnit = pixelsPerUnit;
            var sprites = new List<Sprite>();
            foreach (IGrouping<string, SpriteCell> page in SpriteCell.ByPage(JsonUtility.FromJson<FighterData>(asset.json)))
            {
                Texture2D texture = AddTexture(context, page.Key);
                if (texture != null) sprites.AddRange(page.Select(cell => AddSprite(context, texture, cell)));
            }
            asset.sprites = sprites.ToArray();
            context.AddObjectToAsset("fighter", asset);
            context.SetMainObject(asset);
        }

        // Builds the texture from the PNG's own bytes, since its import settings may have resized or compressed it.
        Texture2D AddTexture(AssetImportContext context, string page)
        {
            byte[] png = ReadBeside(context, page + ".png");
            if (png == null) return null;
            var texture = new Texture2D(2, 2, TextureFormat.RGBA32, false) { name = page, filterMode = filterMode, wrapMode = TextureWrapMode.Clamp };
            if (!texture.LoadImage(png))
            {
                context.LogImportError(page + ".png is damaged. Export the fighter again.");
                DestroyImmediate(texture);
                return null;
            }
            context.AddObjectToAsset("texture/" + page, texture);
            return texture;
        }

        Sprite AddSprite(AssetImportContext context, Texture2D texture, SpriteCell cell)
        {
            Sprite sprite = Sprite.Create(texture, cell.Rect, cell.Pivot, pixelsPerUnit, 0, SpriteMeshType.FullRect);
            sprite.name = cell.Name;
            context.AddObjectToAsset(cell.Id, sprite);
            return sprite;
        }

        static byte[] ReadBeside(AssetImportContext context, string file)
        {
            string path = Path.GetDirectoryName(context.assetPath).Replace('\\', '/') + "/" + file;
            context.DependsOnSourceAsset(path);
            // A package's path is not where it lies on disk.
            string onDisk = Path.GetFullPath(path);
            if (File.Exists(onDisk)) return File.ReadAllBytes(onDisk);
            context.LogImportError(path + " is missing. Export the fighter again.");
            return null;
        }
    }
}
#endif
