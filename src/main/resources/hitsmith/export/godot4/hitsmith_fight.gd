class_name HitsmithFight
extends RefCounted
## A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox.
##
## It uses no node and no physics, and works in whole numbers, so every machine gets the same result.
## [method HitsmithFighter.join] adds a fighter node to the fight, and the node then shows that fighter's state.

## Emitted after each step, with that step's contacts.
signal stepped(contacts: Array[HitsmithContact])
signal loaded

const Impact := preload("hitsmith_impact.gd")
const Pushboxes := preload("hitsmith_pushboxes.gd")
const Touches := preload("hitsmith_touches.gd")
const NO_WALL := 1 << 30

## The x of the walls' inner faces.
var left: int
var right: int
## Where nodes draw the floor. The rules do not use it.
var floor_y := 0.0
## The fight's clock, in ticks. It does not advance during hitstop.
var tick := 0
## The remaining updates of hitstop, during which the clock and every projectile stand still.
var hitstop := 0
var fighters: Array[HitsmithBody] = []
var shots: Array[HitsmithShot] = []

var _launched := 0


## Pass the x of each wall's inner face. Omit the walls for an open stage.
func _init(left_wall := -NO_WALL, right_wall := NO_WALL) -> void:
	left = left_wall
	right = right_wall


## Adds a fighter with its feet at x, facing 1 (right) or -1. In a top-down game, pass a y too.
## Fighters on the same team cannot hit one another, and 0 means no team.
func add(data: Dictionary, x: int, facing := 1, y := 0, team := 0) -> HitsmithBody:
	var body := HitsmithBody.new()
	body.index = fighters.size()
	body.x = x
	body.y = y
	body.facing = facing
	body.team = team
	body.reload(data)
	fighters.append(body)
	return body


## Call on every fixed update, even during hitstop, with one Dictionary for each fighter in the order added. It may have
## move (a name), walk (-1 left, 1 right), jump, crouch, guard ("high", "low" or "any") and face (-1 or 1).
## In a top-down game, aim (a Vector2) points the fighter, and walk = 1 goes that way.
## In a belt-scroller, walk_z = 1 goes away from the camera. What a fighter cannot do is ignored.
func step(inputs: Array = []) -> Array[HitsmithContact]:
	var held := hitstop > 0
	var older := _launched
	tick += 0 if held else 1
	hitstop = maxi(0, hitstop - 1)
	for body in fighters:
		body.advance(inputs[body.index] if body.index < inputs.size() else {}, not held)
	Pushboxes.separate(fighters, left, right)
	var touches := Touches.new(fighters)
	for body in fighters:
		if body.running and body.armed():
			_launch(body)
			touches.add_hitboxes(body)
	for shot in shots:
		shot.fly_to(tick)
		if not held or shot.id > older:
			touches.add_shot(shot)
	var contacts := touches.that_count()
	_apply(contacts)
	shots = shots.filter(func(shot: HitsmithShot) -> bool: return not shot.is_spent(left, right))
	stepped.emit(contacts)
	return contacts


## Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times.
func save() -> Dictionary:
	return {
		"clock": [tick, hitstop, _launched],
		"fighters": fighters.map(func(body: HitsmithBody) -> Array: return body.save()),
		"shots": shots.duplicate(),
		"struck": shots.map(func(shot: HitsmithShot) -> HitsmithStrikes: return shot.struck),
	}


## Restores a snapshot. The fighters stay the same objects. Fighters that were added after the snapshot are removed from the fight.
func load(saved: Dictionary) -> void:
	tick = saved["clock"][0]
	hitstop = saved["clock"][1]
	_launched = saved["clock"][2]
	fighters = fighters.slice(0, saved["fighters"].size())
	for body in fighters:
		body.load(saved["fighters"][body.index])
	shots = saved["shots"].duplicate()
	for i in shots.size():
		shots[i].fly_to(tick)
		shots[i].struck = saved["struck"][i]
	loaded.emit()


func _launch(body: HitsmithBody) -> void:
	for projectile: Dictionary in body.pose["projectiles"] if body.into == 1 else []:
		_launched += 1
		shots.append(HitsmithShot.new(_launched, body, projectile, tick))


func _apply(contacts: Array[HitsmithContact]) -> void:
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


# Records the contact on the attacker's move and on the projectile, if there is one. Only a melee hit freezes the attacker.
func _credit(contact: HitsmithContact) -> void:
	var body := contact.by
	var shot := contact.shot
	if not shot or shot.swing == body.swing:
		body.swing_hit = body.swing_hit or not contact.blocked
		body.swing_blocked = body.swing_blocked or contact.blocked
	if shot:
		shot.struck = shot.struck.having(contact.hit, contact.target.index, shot.age)
	else:
		body.struck = body.struck.having(contact.hit, contact.target.index, body.tick)
		body.frozen = maxi(body.frozen, contact.hit["hitstop"])
		hitstop = maxi(hitstop, contact.hit["hitstop"])
