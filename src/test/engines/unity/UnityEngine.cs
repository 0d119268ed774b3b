// The little of UnityEngine that the export uses, with just enough behaviour for Scene.cs. It is not Unity.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object { public string name; public static void DestroyImmediate(Object one) { } }
    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>(); }

    public sealed class GameObject : Object
    {
        public static readonly List<Component> Everything = new List<Component>();
        public readonly Transform transform = new Transform();

        public GameObject(string name) { this.name = name; }

        public T AddComponent<T>() where T : Component
        {
            T added = Activator.CreateInstance<T>();
            added.gameObject = this;
            Everything.Add(added);
            return added;
        }

        public T GetComponentInChildren<T>(bool includeInactive) => default(T);
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => GameObject.Everything.Where(one => one.gameObject == gameObject).OfType<T>().First();
        public T[] GetComponentsInChildren<T>() => GameObject.Everything.OfType<T>().ToArray();
    }

    public class MonoBehaviour : Component
    {
        public static readonly List<IEnumerator> Coroutines = new List<IEnumerator>();
        public void StartCoroutine(IEnumerator routine) { routine.MoveNext(); Coroutines.Add(routine); }
        public void StopAllCoroutines() { }
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public Vector3 lossyScale => new Vector3(1, 1, 1);
        public Matrix4x4 localToWorldMatrix => Matrix4x4.identity;
        public void SetParent(Transform parent, bool worldPositionStays) { }
    }

    public sealed class SpriteRenderer : Component { public Sprite sprite; public bool flipX; public int sortingLayerID, sortingOrder; }

    public sealed class Sprite : Object
    {
        public float pixelsPerUnit { get; private set; }
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType) => new Sprite { pixelsPerUnit = pixelsPerUnit };
    }

    public sealed class Texture2D : Object
    {
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public Texture2D(int width, int height, TextureFormat format, bool mipChain) { }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float by) => new Vector3(a.x * by, a.y * by, a.z * by);
        public static Vector3 operator /(Vector3 a, float by) => a * (1 / by);
    }

    // It only scales.
    public struct Matrix4x4
    {
        Vector3 by;
        public static Matrix4x4 identity => Scale(new Vector3(1, 1, 1));
        public Matrix4x4 inverse => Scale(new Vector3(1 / by.x, 1 / by.y, 1 / by.z));
        public static Matrix4x4 Scale(Vector3 vector) => new Matrix4x4 { by = vector };
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) => Scale(a.MultiplyPoint3x4(b.by));
        public Vector3 MultiplyPoint3x4(Vector3 point) => new Vector3(point.x * by.x, point.y * by.y, point.z * by.z);
    }

    public struct Vector2 { public Vector2(float x, float y) { } }
    public struct Rect { public Rect(float x, float y, float width, float height) { } }
    public struct Color { public static Color yellow, cyan, red, green; }
    public sealed class WaitForFixedUpdate { }
    public enum FilterMode { Point }
    public enum KeyCode { J, UpArrow }
    public enum SpriteMeshType { FullRect }
    public enum TextureFormat { RGBA32 }
    public enum TextureWrapMode { Clamp }

    public static class Debug
    {
        public static void LogException(Exception thrown) => throw thrown;
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogWarning(object message, Object context) { throw new Exception(message.ToString()); }
    }

    public static class Gizmos
    {
        public static Color color;
        public static Matrix4x4 matrix;
        public static void DrawLine(Vector3 from, Vector3 to) { }
        public static void DrawWireCube(Vector3 center, Vector3 size) { }
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public static float Abs(float f) => Math.Abs(f);
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static int RoundToInt(float f) => (int)Math.Round(f);
    }

    public static class ImageConversion { public static bool LoadImage(this Texture2D texture, byte[] data) => true; }
    public static class Input { public static bool GetKey(KeyCode key) => key == KeyCode.J; }
    public static class JsonUtility { public static T FromJson<T>(string json) => Json.Read<T>(json); }
    public static class Time { public static float fixedDeltaTime => 1 / 60f; }

    public class DefaultExecutionOrder : Attribute { public readonly int order; public DefaultExecutionOrder(int order) { this.order = order; } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public class HideInInspector : Attribute { }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}
