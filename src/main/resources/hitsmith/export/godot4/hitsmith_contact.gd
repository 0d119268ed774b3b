class_name HitsmithContact
extends RefCounted
## A hit that has reached a fighter in a [HitsmithFight].

var by: HitsmithBody
var target: HitsmithBody
## As in the data: id, damage, hitstun and the rest.
var hit: Dictionary
## The name of the move that dealt it.
var move: String
## The name of the first of the target's hurtboxes that it touched; empty if that has none.
var hurtbox: String
## Null for a hitbox.
var shot: HitsmithShot
var blocked: bool
var armoured: bool
var counter: bool
## As dealt: the chip, if it was blocked.
var damage: int
## Its place in a combo, from 1; 0 if it was blocked.
var combo: int
## What the target has left; -1 if it is never defeated.
var health: int
## The ways that it pushes and launches.
var push: Vector2i
var away: Vector2i


static func of_hitbox(body: HitsmithBody, victim: HitsmithBody, dealt: Dictionary) -> HitsmithContact:
	var contact := _of(body, victim, dealt, body.animation["name"], Vector2i(body.clip["dx"] * body.facing, body.clip["dy"]))
	if victim.x != body.x and not body.data["above"]:
		contact.away = Vector2i(signi(victim.x - body.x), 0)
	return contact


## Seen from above, a shot pushes the way that it was launched.
static func of_shot(source: HitsmithShot, victim: HitsmithBody) -> HitsmithContact:
	var way := Vector2i(source.projectile["dx"], source.projectile["dy"]) if victim.data["above"] else Vector2i.RIGHT
	var contact := _of(source.owner, victim, source.hit, source.move, way * Vector2i(source.facing, 1))
	contact.shot = source
	contact.hurtbox = source.touched(victim)[0].source.get("name", "")
	return contact


static func _of(body: HitsmithBody, victim: HitsmithBody, dealt: Dictionary, of_move: String, way: Vector2i) -> HitsmithContact:
	var contact := HitsmithContact.new()
	contact.by = body
	contact.target = victim
	contact.hit = dealt
	contact.move = of_move
	contact.push = way
	contact.away = way
	return contact


func is_throw() -> bool:
	return hit["guard"] == "throw"


## Contacts are applied by attacker, then hit id, then shot, then target.
func precedes(other: HitsmithContact) -> bool:
	return _rank() < other._rank()


func _rank() -> Vector4i:
	return Vector4i(by.index, hit["id"], shot.id if shot else 0, target.index)
