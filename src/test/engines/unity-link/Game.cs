// A character with its own Animator and colliders, and the link added. Messages are sent in Unity's documented order.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Hitsmith;
using UnityEngine;

static class Game
{
    static readonly GameObject Hero = new GameObject("Hero"), Hitbox = new GameObject("Hitbox");
    static HitsmithLink link;

    static void Main()
    {
        Hero.transform.localPosition = new Vector3(1, -2, 0);
        Hero.transform.localScale = new Vector3(2, 2, 1);
        Hero.AddComponent<Animator>().clip = new AnimationClip { name = "Hero_Attack", length = 0.5f, frameRate = 10 };
        Hero.AddComponent<SpriteRenderer>().sprite = new Sprite { rect = new Rect { width = 64, height = 64 }, pivot = new Vector2 { x = 27, y = 8 }, pixelsPerUnit = 100 };
        Hitbox.transform.SetParent(Hero.transform, false);
        Hitbox.transform.localPosition = new Vector3(0.3f, 0.1f, 0);
        Hitbox.AddComponent<BoxCollider2D>().isTrigger = true;
        link = Hero.AddComponent<HitsmithLink>();
        link.boxes = new TextAsset { name = "hero/boxes.json" };
        link.Event += name => Console.WriteLine("event " + name);
        Send("OnEnable");
        Swing();
        Hero.transform.GetComponent<SpriteRenderer>().flipX = true;
        string next = File.ReadAllText("next");
        foreach (string text in new[] { next.Substring(0, 900), next })
        {
            File.WriteAllText("hero/boxes.json", text);
            Time.realtimeSinceStartup += 1;
            Swing();
        }
        Send("OnDisable");
        Console.WriteLine("removed: speed " + link.GetComponent<Animator>().speed + ", colliders " + GameObject.Everything.OfType<Collider2D>().Count());
    }

    // A pixel is a hundredth of a unit, and y is printed downward.
    static void Swing()
    {
        Animator animator = link.GetComponent<Animator>();
        var holds = new List<int>();
        var damage = new int[2];
        var enemies = new object[] { 155, 156 };
        string box = null;
        animator.state.normalizedTime = 0;
        for (Send("LateUpdate"); animator.state.normalizedTime < 1; Send("LateUpdate"))
        {
            Send("FixedUpdate");
            holds.Add((int)(animator.state.normalizedTime * 5));
            foreach (Collider2D collider in Hitbox.GetComponents<Collider2D>().Where(one => one.enabled))
            {
                Vector3[] points = ((PolygonCollider2D)collider).points.Select(point => Hitbox.transform.TransformPoint(new Vector3(point.x, point.y, 0)) / 0.01f).ToArray();
                float left = points.Min(point => point.x), right = points.Max(point => point.x), top = points.Max(point => point.y);
                box = box ?? $"{left:0},{-top:0},{right - left:0},{top - points.Min(point => point.y):0}, offset {link.Offset.x * 100:0},{-link.Offset.y * 100:0}";
                for (int i = 0; i < 2; i++) damage[i] += right > (int)enemies[i] + 0.01f && !link.AlreadyHit(enemies[i]) ? link.CurrentHit.damage : 0;
            }
            Send("Update");
            animator.state.normalizedTime += Time.deltaTime * animator.speed / animator.clip.length;
        }
        Console.WriteLine("heads " + link.Boxes("hurtboxes", "head").Length + " of " + link.Boxes("hurtboxes").Length);
        Console.WriteLine("holds " + string.Join(" ", holds.GroupBy(frame => frame).Select(run => run.Key + "x" + run.Count())) + ", box " + box + ", damage " + string.Join(" ", damage));
    }

    static void Send(string message) => typeof(HitsmithLink).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(link, null);
}
