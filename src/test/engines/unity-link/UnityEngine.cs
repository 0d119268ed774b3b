// The little of Unity that the link uses, with just enough behaviour for Game.cs. It is not Unity.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object
    {
        public virtual string name { get; set; }
        public static void Destroy(Object one) => GameObject.Everything.RemoveAll(component => component == one || component.gameObject == one);
    }

    public sealed class GameObject : Object
    {
        public static readonly List<Component> Everything = new List<Component>();
        public readonly Transform transform;
        public int layer;
        public bool activeSelf { get; private set; } = true;

        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public void SetActive(bool value) => activeSelf = value;
        public T[] GetComponents<T>() => Everything.Where(one => one.gameObject == this).OfType<T>().ToArray();

        public T AddComponent<T>() where T : Component
        {
            T added = Activator.CreateInstance<T>();
            added.gameObject = this;
            Everything.Add(added);
            return added;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public override string name => gameObject.name;
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.GetComponents<T>().FirstOrDefault();
        public T GetComponentInChildren<T>() => GameObject.Everything.OfType<T>().First();
        public T[] GetComponentsInChildren<T>(bool includeInactive) => GameObject.Everything.OfType<T>().ToArray();
    }

    // It moves and scales, and does not turn.
    public sealed class Transform : Component
    {
        public Transform parent;
        public Vector3 localPosition, localScale = new Vector3(1, 1, 1);

        public void SetParent(Transform above, bool worldPositionStays) => parent = above;
        public Transform Find(string path) => GameObject.Everything.OfType<Transform>().FirstOrDefault(one => one.parent == this && one.name == path);

        public Vector3 TransformPoint(Vector3 point)
        {
            var outer = new Vector3(point.x * localScale.x + localPosition.x, point.y * localScale.y + localPosition.y, 0);
            return parent?.TransformPoint(outer) ?? outer;
        }

        public Vector3 InverseTransformPoint(Vector3 point)
        {
            Vector3 outer = parent?.InverseTransformPoint(point) ?? point;
            return new Vector3((outer.x - localPosition.x) / localScale.x, (outer.y - localPosition.y) / localScale.y, 0);
        }
    }

    public class Behaviour : Component { public bool enabled = true; }
    public class MonoBehaviour : Behaviour { }
    public class Collider2D : Behaviour { public bool isTrigger; }
    public sealed class BoxCollider2D : Collider2D { }
    public sealed class PolygonCollider2D : Collider2D { public Vector2[] points = new Vector2[5]; }
    public sealed class SpriteRenderer : Component { public Sprite sprite; public bool flipX, flipY; }
    public sealed class Sprite : Object { public Rect rect; public Vector2 pivot; public float pixelsPerUnit; }
    public sealed class TextAsset : Object { public string text => System.IO.File.ReadAllText(name); }
    public sealed class AnimationClip : Object { public float length, frameRate; }
    public struct AnimatorClipInfo { public AnimationClip clip; public float weight; }
    public struct AnimatorStateInfo { public float normalizedTime; public bool loop; }
    public enum AnimatorUpdateMode { Normal, AnimatePhysics, UnscaledTime }

    public sealed class Animator : Behaviour
    {
        public float speed = 1;
        public AnimatorUpdateMode updateMode;
        public AnimationClip clip;
        public AnimatorStateInfo state;

        public bool IsInTransition(int layerIndex) => false;
        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => state;
        public AnimatorClipInfo[] GetCurrentAnimatorClipInfo(int layerIndex) => new[] { new AnimatorClipInfo { clip = clip, weight = 1 } };
    }

    public struct Rect { public float width, height; }

    public struct Vector2
    {
        public float x, y;
        public float sqrMagnitude => x * x + y * y;
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2 { x = a.x - b.x, y = a.y - b.y };
        public static implicit operator Vector2(Vector3 point) => new Vector2 { x = point.x, y = point.y };
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator /(Vector3 a, float by) => new Vector3(a.x / by, a.y / by, a.z / by);
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
        public static void LogWarning(object message, Object context) => Log(message);
        public static void LogError(object message, Object context) => Log(message);
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI;
        public static float Abs(float f) => Math.Abs(f);
        public static float Round(float f) => (float)Math.Round(f);
        public static float Clamp01(float f) => Math.Min(1, Math.Max(0, f));
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }

    public static class JsonUtility { public static T FromJson<T>(string json) => Json.Read<T>(json, true); }
    public static class Time { public static float deltaTime = 1 / 60f, unscaledDeltaTime = deltaTime, fixedDeltaTime = deltaTime, realtimeSinceStartup; }

    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
}

namespace UnityEditor
{
    public static class AssetDatabase { public static string GetAssetPath(UnityEngine.Object asset) => asset.name; }
}
