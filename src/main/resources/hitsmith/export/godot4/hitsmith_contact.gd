class_name HitsmithContact
extends RefCounted
## A hit that has reached a fighter in a [HitsmithFight].

var by: HitsmithBody
var target: HitsmithBody
## The hit from the fighter's data, with its id, damage, hitstun and other values.
var hit: Dictionary
## The name of the move that dealt the hit.
var move: String
## The name of the first of the target's hurtboxes that the hit touched; empty if that hurtbox has no name.
var hurtbox: String
## The projectile that dealt the hit, or null for a melee hit.
var shot: HitsmithShot
var blocked: bool
var armoured: bool
var counter: bool
## The damage dealt, which is the chip damage if the hit was blocked.
var damage: int
## The hit's number within its combo, counted from 1, or 0 if the hit was blocked.
var combo: int
## The target's remaining health, or -1 if the target is never defeated.
var health: int
## The directions of the pushback and of the launch.
var push: Vector2i
var away: Vector2i


static func of_hitbox(body: HitsmithBody, victim: HitsmithBody, dealt: Dictionary) -> HitsmithContact:
	var contact := _of(body, victim, dealt, body.animation["name"], Vector2i(body.clip["dx"] * body.facing, body.clip["dy"]))
	if victim.x != body.x and not body.data["above"]:
		contact.away = Vector2i(signi(victim.x - body.x), 0)
	return contact


## In a top-down game, a shot pushes the way that it was launched.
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
