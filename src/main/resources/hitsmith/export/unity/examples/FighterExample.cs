using Hitsmith;
using UnityEngine;

public class FighterExample : MonoBehaviour
{
    public HitsmithFighter fighter;

    void Start()
    {
        fighter.Finished += move => fighter.Core.Play(fighter.Core.Data.Idle);
        fighter.Hit += contact =>
        {
            contact.By.Freeze(contact.Hit.Hitstop);
            contact.Target.Freeze(contact.Hit.Hitstop);
            Debug.Log(contact.By.Animation.Name + " " + contact.Hit.Damage);
        };
    }

    void FixedUpdate()
    {
        FighterCore core = fighter.Core;
        fighter.transform.position += new Vector3((float)core.MoveX, (float)core.MoveY);
        if (Input.GetKey(KeyCode.J) && core.Animation.Name == core.Data.Idle) core.Play("MOVE");
    }
}
