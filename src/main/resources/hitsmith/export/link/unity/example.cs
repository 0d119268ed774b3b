using Hitsmith;
using UnityEngine;

public class Sword : MonoBehaviour
{
    public HitsmithLink link;

    void OnTriggerEnter2D(Collider2D other)
    {
        if (link.CurrentHit != null && !link.AlreadyHit(other.gameObject)) Debug.Log(other.name + " takes " + link.CurrentHit.damage);
    }
}
