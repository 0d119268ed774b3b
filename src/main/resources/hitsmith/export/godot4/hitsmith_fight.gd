class_name HitsmithFight
extends RefCounted
## A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox.
##
## It uses no node and no physics, and works in whole numbers, so every machine gets the same result.
## [method HitsmithFighter.join] puts a node in it, which then follows.

## After each step, with its contacts.
signal stepped(contacts: Array[HitsmithContact])
signal loaded

const Impact := preload("hitsmith_impact.gd")
const Shapes := preload("hitsmith_shapes.gd")
const NO_WALL := 1 << 30
const MOST_PASSES := 64

## The x of the walls' inner faces.
var left: int
var right: int
## Where nodes draw the floor. The rules do not use it.
var floor_y := 0.0
## It leaves hitstop out.
var tick := 0
## The updates for which the tick, and every shot, will stand still.
var hitstop := 0
var fighters: Array[HitsmithBody] = []
var shots: Array[HitsmithShot] = []

var _launched := 0


## Leave the walls out for none.
func _init(left_wall := -NO_WALL, right_wall := NO_WALL) -> void:
	left = left_wall
	right = right_wall


## Adds a fighter with its feet at x, facing 1 (right) or -1. Seen from above, give it a y too.
func add(data: Dictionary, x: int, facing := 1, y := 0) -> HitsmithBody:
	var body := HitsmithBody.new()
	body.index = fighters.size()
	body.x = x
	body.y = y
	body.facing = facing
	body.reload(data)
	fighters.append(body)
	return body


## Call on every fixed update, hitstop included, with one Dictionary for each fighter in the order added. It may have
## move (a name), walk (-1 left, 1 right), jump, crouch, guard ("high", "low" or "any") and face (-1 or 1).
## Seen from above, aim (a Vector2) points the fighter, and walk = 1 goes that way. What a fighter cannot do is ignored.
func step(inputs: Array = []) -> Array[HitsmithContact]:
	var held := hitstop > 0
	var older := _launched
	tick += 0 if held else 1
	hitstop = maxi(0, hitstop - 1)
	for body in fighters:
		body.advance(inputs[body.index] if body.index < inputs.size() else {})
	_separate()
	var found: Array[HitsmithContact] = []
	for body in fighters:
		if body.running and body.armed():
			_launch(body)
			_find_by_hitboxes(body, found)
	for shot in shots:
		shot.age = tick - shot.born
		if not held or shot.id > older:
			_find_by_shot(shot, found)
	var contacts := _apply(found)
	shots = shots.filter(func(shot: HitsmithShot) -> bool: return not shot.is_spent(left, right))
	stepped.emit(contacts)
	return contacts


## The whole state, for rollback. It can be loaded any number of times, into this fight.
func save() -> Dictionary:
	return {
		"clock": [tick, hitstop, _launched],
		"fighters": fighters.map(func(body: HitsmithBody) -> Array: return body.save()),
		"shots": shots.duplicate(),
		"struck": shots.map(func(shot: HitsmithShot) -> HitsmithStruck: return shot.struck),
	}


## The fighters stay the same objects. Any that were added since the save leave the fight.
func load(saved: Dictionary) -> void:
	tick = saved["clock"][0]
	hitstop = saved["clock"][1]
	_launched = saved["clock"][2]
	fighters = fighters.slice(0, saved["fighters"].size())
	for body in fighters:
		body.load(saved["fighters"][body.index])
	shots = saved["shots"].duplicate()
	for i in shots.size():
		shots[i].age = tick - shots[i].born
		shots[i].struck = saved["struck"][i]
	loaded.emit()


# Every pair is judged before anyone moves, so order gives no one an edge.
func _separate() -> void:
	for turn in MOST_PASSES:
		var pushes: Dictionary = {}
		for body in fighters:
			var box := body.pushbox()
			body.x += maxi(left, mini(right - box.size.x, box.position.x)) - box.position.x
		for first in fighters:
			for second: HitsmithBody in fighters.slice(first.index + 1):
				_part(first, second, pushes)
		if pushes.is_empty() or turn == MOST_PASSES - 1:
			return
		for body: HitsmithBody in pushes:
			body.x += pushes[body].x
			body.y += pushes[body].y


func _part(first: HitsmithBody, second: HitsmithBody, pushes: Dictionary) -> void:
	var a := first.pushbox()
	var b := second.pushbox()
	if not Shapes.rects_overlap(a, b):
		return
	var order := (b.position + b.end) - (a.position + a.end)
	var first_on_left := order.x > 0
	if order.x == 0:
		first_on_left = (first.facing > 0) != (first.facing == second.facing and first.y < second.y)
	var depth := a.end.x - b.position.x if first_on_left else b.end.x - a.position.x
	var height := a.end.y - b.position.y if order.y >= 0 else b.end.y - a.position.y
	var first_push: Vector2i
	var second_push: Vector2i
	if fighters[0].data["above"] and height < depth:
		second_push = Vector2i(0, HitsmithBody.div(height + 1, 2) * (1 if order.y >= 0 else -1))
		first_push = -second_push
	else:
		first_push = Vector2i(_gives_way(first_on_left, b, depth), 0)
		second_push = Vector2i(_gives_way(not first_on_left, a, depth), 0)
	pushes[first] = pushes.get(first, Vector2i.ZERO) + first_push
	pushes[second] = pushes.get(second, Vector2i.ZERO) + second_push


# Half of the overlap, or all of it if the other has its back to a wall.
func _gives_way(on_left: bool, other: Rect2i, depth: int) -> int:
	var cornered := other.end.x >= right if on_left else other.position.x <= left
	return (depth if cornered else HitsmithBody.div(depth + 1, 2)) * (-1 if on_left else 1)


func _launch(body: HitsmithBody) -> void:
	for projectile: Dictionary in body.pose["projectiles"] if body.into == 1 else []:
		_launched += 1
		shots.append(HitsmithShot.new(_launched, body, projectile, tick))


func _find_by_hitboxes(body: HitsmithBody, found: Array[HitsmithContact]) -> void:
	var so_far := body.struck
	for hitbox in body.hitboxes():
		var hit := body.hit_with_id(hitbox.source["hit"])
		for target in fighters:
			if target == body or not so_far.allows(hit, target.index, body.tick) or not target.is_open_to(hit, "strike"):
				continue
			if target.hurtboxes().any(func(hurtbox: Shapes.Box) -> bool: return Shapes.overlap(hitbox, hurtbox)):
				so_far = so_far.having(hit, target.index, body.tick)
				found.append(HitsmithContact.of_hitbox(body, target, hit))


# A shot that does not pierce ends on the first body along its path.
func _find_by_shot(shot: HitsmithShot, found: Array[HitsmithContact]) -> void:
	var nearest := -1
	var targets: Array[HitsmithBody] = []
	for target in fighters:
		if target == shot.owner or not shot.struck.allows(shot.hit, target.index, shot.age):
			continue
		var distance := shot.reach(target) if target.is_open_to(shot.hit, "projectile") else -1
		distance = mini(distance, 0) if shot.projectile["pierce"] else distance
		if distance >= 0 and (nearest < 0 or distance < nearest):
			nearest = distance
			targets = []
		if distance >= 0 and distance == nearest:
			targets.append(target)
	for target in targets:
		found.append(HitsmithContact.of_shot(shot, target))


func _apply(found: Array[HitsmithContact]) -> Array[HitsmithContact]:
	var contacts: Array[HitsmithContact] = found.filter(_stands.bind(found))
	contacts.sort_custom(func(a: HitsmithContact, b: HitsmithContact) -> bool: return a.precedes(b))
	var impacts: Dictionary = {}
	for contact in contacts:
		if not impacts.has(contact.target):
			impacts[contact.target] = Impact.new(contact.target)
		impacts[contact.target].take(contact)
	for impact: Impact in impacts.values():
		impact.settle()
	for impact: Impact in impacts.values():
		impact.recoil(left, right)
	for contact in contacts:
		_credit(contact)
	return contacts


# A throw is dropped if the thrower is struck on the same tick.
func _stands(contact: HitsmithContact, all: Array[HitsmithContact]) -> bool:
	for other in all:
		if contact.is_throw() and not contact.shot and other.target == contact.by and not other.is_throw():
			return false
	return true


# Tells the swing, and the shot, what they have done. Only a melee hit freezes its owner.
func _credit(contact: HitsmithContact) -> void:
	var body := contact.by
	var shot := contact.shot
	if not shot or shot.swing == body.swing:
		body.has_hit = body.has_hit or not contact.blocked
		body.was_blocked = body.was_blocked or contact.blocked
	if shot:
		shot.struck = shot.struck.having(contact.hit, contact.target.index, shot.age)
	else:
		body.struck = body.struck.having(contact.hit, contact.target.index, body.tick)
		body.frozen = maxi(body.frozen, contact.hit["hitstop"])
		hitstop = maxi(hitstop, contact.hit["hitstop"])
