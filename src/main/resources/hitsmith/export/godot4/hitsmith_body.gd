class_name HitsmithBody
extends RefCounted
## One fighter in a [HitsmithFight]. You may set [member x], [member y] and [member facing] between steps.

enum State { FREE, MOVE, STUN }

const Core := preload("hitsmith_core.gd")
const Shapes := preload("hitsmith_shapes.gd")
const FINE := Shapes.FINE
const LONGEST_FLIGHT := 3600
## All that a saved fight holds of a fighter.
const SAVED: Array[StringName] = [
	&"data", &"x", &"y", &"facing", &"state", &"animation", &"frame", &"tick", &"flip", &"damage", &"combo", &"events",
	&"view", &"clip", &"pose", &"into", &"running", &"stance", &"move", &"walk", &"guard", &"age", &"locked", &"frozen",
	&"lands", &"knockdown", &"slide", &"flying", &"arc_ground", &"arc_down", &"arc_from", &"arc_age",
	&"swing", &"struck", &"has_hit", &"was_blocked",
]

var data: Dictionary
## Its place among the fight's fighters.
var index: int
## The feet, in pixels of the art. The floor is at 0, and y grows downward.
var x: int
var y: int
## 1 for right, -1 for left.
var facing: int
var state := State.FREE
## What is on screen: the animation, its frame from 0, and its tick from 1.
var animation: Dictionary
var frame: int
var tick: int
## -1 while a top-down fighter shows the mirror of what is drawn.
var flip := 1
## All the damage that it has taken, and the hits of the combo that it is in.
var damage: int
var combo: int
## The names of this tick's events.
var events: Array = []

# The rest belongs to the fight.
var view: Dictionary
var clip: Dictionary
var pose: Dictionary
var into: int
var running: bool
var stance: String
var move: int
var walk: int
var guard: String
var age: int
var locked: int
var frozen: int
var lands: int
var knockdown: int
var slide: Vector2i
var flying: bool
var arc_ground: Vector2i
var arc_down: int
var arc_from: int
var arc_age: int
var swing: int
var struck := HitsmithStruck.new()
var has_hit: bool
var was_blocked: bool


## Rounds toward zero, so that a mirrored fight gives the mirrored result.
static func div(a: int, b: int) -> int:
	@warning_ignore("integer_division")
	return a / b


## One tick's share of a distance.
static func share(distance: int, at: int, ticks: int) -> int:
	return div(distance * at, ticks) - div(distance * (at - 1), ticks)


## So many pixels in one of the eight directions.
static func along(way: Vector2i, pixels: int) -> Vector2i:
	return way * (pixels if way.x == 0 or way.y == 0 else signi(pixels) * div(absi(pixels) * 707 + 500, FINE))


static func fallen(speed: int, gravity: int, ticks: int) -> int:
	return speed * ticks + gravity * div(ticks * (ticks + 1), 2)


## Takes new data, for tuning while the game runs. The fighter goes back to idle.
func reload(fighter_data: Dictionary) -> void:
	Core.check(fighter_data)
	data = fighter_data
	view = data["views"][0]
	enter(State.FREE, "idle", "")
	show()


## Whether the next step will obey any input.
func can_act() -> bool:
	return locked == 0 and frozen == 0


func airborne() -> bool:
	return flying or (y < 0 and not data["above"])


## Knocked down, and so beyond reach.
func down() -> bool:
	return knockdown > 0 and age > 0 and age >= lands and age <= lands + knockdown


## Hitboxes and projectiles count in a move, and in a free stance that loops.
func armed() -> bool:
	return state == State.MOVE or (state == State.FREE and animation["loop"] and not clip["still"])


func pushbox() -> Rect2i:
	var box: Dictionary = pose["pushbox"]
	var way: int = facing * (flip if pose["ownPushbox"] else 1)
	return Rect2i(x + (box["x"] if way > 0 else -box["x"] - box["w"]), y + box["y"], box["w"], box["h"])


func hurtboxes() -> Array[Shapes.Box]:
	return _placed([] if down() else pose["hurtboxes"], "")


func hitboxes() -> Array[Shapes.Box]:
	return _placed(pose["hitboxes"] if armed() else [], "")


## The boxes of one of your own kinds.
func boxes(kind: String) -> Array[Shapes.Box]:
	return _placed(pose["boxes"], kind)


func hit_with_id(id: int) -> Dictionary:
	for hit: Dictionary in animation["hits"]:
		if hit["id"] == id:
			return hit
	return {}


## Whether a hit can touch this fighter at all, wherever it lands.
func is_open_to(hit: Dictionary, threat: String) -> bool:
	var grabs: bool = hit["guard"] == "throw"
	var immune: bool = ("throw" if grabs else threat) in pose["immune"]
	return not down() and not immune and not (grabs and (airborne() or state == State.STUN))


func enter(next: State, next_stance: String, next_guard: String) -> void:
	state = next
	stance = next_stance
	guard = next_guard
	age = 0
	locked = 0
	walk = 0
	lands = 0
	knockdown = 0


func fly(ground: Vector2i, speed: int, from: int) -> void:
	flying = true
	arc_ground = ground
	arc_down = speed
	arc_from = from
	arc_age = 0


func lands_by(ticks: int) -> bool:
	return arc_from * FINE + fallen(arc_down, data["speeds"]["gravity"], ticks) >= 0 or ticks >= LONGEST_FLIGHT


## Finds the animation, the tick within it and the frame that the state shows.
func show() -> void:
	var shown := "down" if down() else "launched" if age < lands else stance
	clip = view["moves"][move] if state == State.MOVE else view["stances"][shown]
	animation = data["animations"][clip["animation"]]
	flip = clip["flip"]
	tick = age - maxi(0, lands - 1) if down() else age
	var frames: Array = animation["frames"]
	var still: bool = clip["still"]
	if state != State.MOVE and ((animation["loop"] and not still) or shown == "idle" or shown == "walk"):
		tick = maxi(0, tick - 1) % (frames[0]["ticks"] if still else animation["total"]) + 1
	frame = 0
	into = tick
	while not still and frame < frames.size() - 1 and into > frames[frame]["ticks"]:
		into -= frames[frame]["ticks"]
		frame += 1
	pose = frames[frame]


## One update: it obeys the input if it can, and travels.
func advance(input: Dictionary) -> void:
	var wanted := _guard_of(input)
	if state == State.STUN and guard != "" and wanted != "" and wanted != guard:
		stance = "crouchBlock" if wanted == "low" else "block" if wanted == "high" else stance
		guard = wanted
	events = []
	running = frozen == 0
	if not running:
		frozen -= 1
		show()
		return
	_obey(input)
	age += 1
	locked = maxi(0, locked - 1)
	show()
	var flew := flying
	_travel()
	# Landing ends a jump, and an air move with it.
	if flew and not flying and state != State.STUN:
		enter(State.FREE, "idle", "")
		age = 1
		show()
	if tick == 1:
		swing += 1
		struck = HitsmithStruck.new()
		has_hit = false
		was_blocked = false
	if into == 1 and not clip["still"]:
		events = pose["events"]


func save() -> Array:
	return SAVED.map(get)


func load(saved: Array) -> void:
	for i in SAVED.size():
		set(SAVED[i], saved[i])


func _guard_of(input: Dictionary) -> String:
	var wanted := str(input["guard"]) if input.get("guard") else ""
	if wanted in ["", "high", "low", "any"]:
		return wanted
	push_error("a guard is high, low or any, not %s" % wanted)
	return ""


func _move_of(input: Dictionary) -> int:
	if not input.get("move"):
		return -1
	var found := Core.index_in(data, input["move"])
	if found < 0:
		push_error("%s has no animation named %s. Its attacks are %s" % [data["character"], input["move"], data["attacks"]])
	return found


func _obey(input: Dictionary) -> void:
	var acts := locked == 0
	var above: bool = data["above"]
	var speeds: Dictionary = data["speeds"]
	if acts:
		_turn(input)
	var wanted := _move_of(input)
	var forward := int(signf(input.get("walk", 0))) * (1 if above else facing)
	var starts := wanted >= 0 and _may_start(view["moves"][wanted])
	var jump: Dictionary = view["stances"]["jump"]
	var jumps: bool = not starts and input.get("jump", false) and not above and not airborne()
	jumps = jumps and (acts or (jump["own"] and _cancels_into(jump)))
	if starts:
		enter(State.MOVE, "idle", "")
		move = wanted
		show()
		locked = animation["total"]
	var in_move := state == State.MOVE and (starts or not (acts or jumps))
	if jumps:
		fly(Vector2i(facing * forward * speeds["walk"], 0), -speeds["jump"], 0)
	elif not flying and airborne() and (animation["air"] if in_move else speeds["ownGravity"]):
		fly(Vector2i.ZERO, 0, y)
	if not starts and (acts or jumps):
		_be_free(input, forward)
	if acts:
		combo = 0


func _turn(input: Dictionary) -> void:
	if data["above"]:
		var aim := Vector2i(Vector2(input.get("aim", Vector2.ZERO)).sign())
		for other: Dictionary in data["views"]:
			if Vector2i(other["dx"] * facing, other["dy"]) == aim:
				view = other
	if not flying and input.get("face", 0) != 0:
		facing = int(signf(input["face"]))


func _may_start(wanted: Dictionary) -> bool:
	var air: bool = data["animations"][wanted["animation"]]["air"]
	return (locked == 0 or _cancels_into(wanted)) and (data["above"] or air == airborne())


func _cancels_into(wanted: Dictionary) -> bool:
	for cancel: Dictionary in pose["cancels"] if state == State.MOVE else []:
		var on: String = cancel["on"]
		var met := on == "always" or (has_hit and on != "block") or (was_blocked and on != "hit")
		if met and view["moves"][cancel["move"]]["animation"] == wanted["animation"]:
			return true
	return false


func _be_free(input: Dictionary, forward: int) -> void:
	var wanted := "" if flying else _guard_of(input)
	var low: bool = wanted == "low" or (input.get("crouch", false) and wanted != "high" and not data["above"])
	var next := "crouch" if low else "walk" if forward != 0 else "idle"
	if flying:
		var rising: bool = arc_down + data["speeds"]["gravity"] * (arc_age + 1) < 0
		next = "jump" if rising or not view["stances"]["fall"]["own"] else "fall"
	elif wanted != "":
		next = "crouchBlock" if low else "block"
	var so_far := age if state == State.FREE and stance == next else 0
	enter(State.FREE, next, wanted)
	age = so_far
	walk = forward if next == "walk" else 0


# One tick's travel and flight, with half of the pushback that is left.
func _travel() -> void:
	var above: bool = data["above"]
	var speeds: Dictionary = data["speeds"]
	var own: Vector2i
	if state == State.MOVE:
		own = Vector2i(share(pose["moveX"] * flip, into, pose["ticks"]), share(pose["moveY"], into, pose["ticks"]))
	else:
		own = along(Vector2i(view["dx"], view["dy"]), walk * share(speeds["walk"], age, FINE))
		own.y += 0 if above or flying else speeds["sink"]
	var left := Vector2i(div(slide.x, 2), div(slide.y, 2))
	x += facing * own.x + slide.x - left.x
	y += own.y + slide.y - left.y
	slide = left
	if not flying:
		y = y if above else mini(0, y)
		return
	arc_from += 0 if above else own.y
	arc_age += 1
	flying = not lands_by(arc_age)
	x += share(arc_ground.x, arc_age, FINE)
	if above:
		y += share(arc_ground.y, arc_age, FINE)
	else:
		y = arc_from + div(fallen(arc_down, speeds["gravity"], arc_age), FINE) if flying else 0


func _placed(sources: Array, kind: String) -> Array[Shapes.Box]:
	var result: Array[Shapes.Box] = []
	for source: Dictionary in sources:
		if source.get("kind", "") == kind:
			result.append(Shapes.place(source, Vector2(x, y), facing * flip, 1.0))
	return result
