// The little of UnityEditor that the export uses. It is not Unity.
using System.Collections.Generic;
using UnityEngine;

namespace UnityEditor
{
    public class AssetImporter : Object { }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : System.Attribute { public ScriptedImporterAttribute(int version, string ext) { } }
    public abstract class ScriptedImporter : AssetImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class AssetImportContext
    {
        readonly Dictionary<string, Object> objects = new Dictionary<string, Object>();
        public string assetPath;
        public Object mainObject;
        public void AddObjectToAsset(string identifier, Object obj) => objects.Add(identifier, obj);
        public void SetMainObject(Object obj) => mainObject = obj;
        public void DependsOnSourceAsset(string path) { }
        public void LogImportError(string msg, Object obj = null) { throw new System.Exception(msg); }
    }
}
