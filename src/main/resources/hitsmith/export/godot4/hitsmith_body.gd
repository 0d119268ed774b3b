class_name HitsmithBody
extends RefCounted
## One fighter in a [HitsmithFight]. You may set [member x], [member y], [member z], [member facing] and [member health] between steps.

enum State { FREE, MOVE, STUN, DEFEATED }

const Core := preload("hitsmith_core.gd")
const Fine := preload("hitsmith_fine.gd")
const Shapes := preload("hitsmith_shapes.gd")
const FINE := Fine.PER_PIXEL
const LONGEST_FLIGHT := 3600
## The properties that a fight's snapshot stores for each fighter.
const SAVED: Array[StringName] = [
	&"data", &"x", &"y", &"facing", &"state", &"animation", &"frame", &"tick", &"flip", &"damage", &"combo", &"events",
	&"view", &"clip", &"pose", &"into", &"running", &"stance", &"move", &"walk", &"guard", &"age", &"locked", &"frozen",
	&"lands", &"knockdown", &"slide", &"flying", &"arc_ground", &"arc_down", &"arc_from", &"arc_age",
	&"swing", &"struck", &"swing_hit", &"swing_blocked", &"z", &"walk_z", &"health", &"invulnerable",
	&"push_whole", &"push_ticks", &"push_age",
]

var data: Dictionary
## This fighter's index in the fight's fighters.
var index: int
## Fighters on the same team cannot hit one another. 0 means no team.
var team: int
## The feet, in pixels of the art. The floor is at 0, and y grows downward.
var x: int
var y: int
## In a belt-scroller, how far from the camera the fighter stands.
var z: int
## 1 for right, -1 for left.
var facing: int
var state := State.FREE
## What is on screen: the animation, its frame from 0, and its tick from 1.
var animation: Dictionary
var frame: int
var tick: int
## -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1.
var flip := 1
## The remaining health, or -1 for a fighter that is never defeated.
var health: int
## Above 0 while the fighter is invulnerable after being hit.
var invulnerable: int
## The total damage that the fighter has taken, and the hits of the combo that it is in.
var damage: int
var combo: int
## The names of this tick's events.
var events: Array = []

# The fight manages the variables below. Do not set them.
var view: Dictionary
var clip: Dictionary
var pose: Dictionary
var into: int
var running: bool
var stance: String
var move: int
var walk: int
var walk_z: int
var guard: String
var age: int
var locked: int
var frozen: int
var lands: int
var knockdown: int
var slide: Vector2i
var push_whole: Vector2i
var push_ticks: int
var push_age: int
var flying: bool
var arc_ground: Vector2i
var arc_down: int
var arc_from: int
var arc_age: int
var swing: int
var struck := HitsmithStrikes.new()
var swing_hit: bool
var swing_blocked: bool


## Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.
func reload(fighter_data: Dictionary) -> void:
	Core.check(fighter_data)
	data = fighter_data
	view = data["views"][0]
	health = data.get("health", -1)
	enter(State.FREE, "idle", "")
	show()


## Whether the next step will obey any input.
func can_act() -> bool:
	return locked == 0 and frozen == 0


func airborne() -> bool:
	return flying or (y < 0 and not data["above"])


## Whether the fighter is lying knocked down, when nothing can hit it.
func down() -> bool:
	return knockdown > 0 and age > 0 and age >= lands and age <= lands + knockdown


func defeated() -> bool:
	return state == State.DEFEATED


## Whether the fighter's hitboxes and projectiles are in effect.
## They are during a move, and during a looping stance while the fighter is free to act.
func armed() -> bool:
	return state == State.MOVE or (state == State.FREE and animation["loop"] and not clip["still"])


func pushbox() -> Rect2i:
	var box: Dictionary = pose["pushbox"]
	var way: int = facing * (flip if pose["ownPushbox"] else 1)
	return Rect2i(x + (box["x"] if way > 0 else -box["x"] - box["w"]), y + box["y"], box["w"], box["h"])


func hurtboxes() -> Array[Shapes.Box]:
	return _placed([] if down() or defeated() else pose["hurtboxes"], "")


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


## Whether a hit from a depth is allowed to strike this fighter. Whether the boxes overlap is tested separately.
func is_open_to(by: HitsmithBody, from_z: int, hit: Dictionary, threat: String) -> bool:
	if by == self or (team != 0 and by.team == team) or absi(z - from_z) > hit.get("depth", 0):
		return false
	var grabs: bool = hit["guard"] == "throw"
	var immune: bool = ("throw" if grabs else threat) in pose["immune"]
	return not down() and not defeated() and invulnerable == 0 and not immune and not (grabs and (airborne() or state == State.STUN))


func enter(next: State, next_stance: String, next_guard: String) -> void:
	state = next
	stance = next_stance
	guard = next_guard
	age = 0
	locked = 0
	walk = 0
	walk_z = 0
	lands = 0
	knockdown = 0


## Starts a pushback, in place of any other.
func push(distance: Vector2i, ticks: int) -> void:
	slide = distance
	push_whole = distance
	push_ticks = ticks
	push_age = 0


## If [param launches] is true, [param launch] holds the speeds along the ground and downward, in thousandths of a pixel.
func stun(hitstun: int, lying: int, launches: bool, launch: Vector3i) -> void:
	var height: int = 0 if data["above"] else y
	if launches:
		fly(Vector2i(launch.x, launch.y), launch.z, height)
	elif flying and state == State.STUN:
		# A hit that does not launch lets a stunned fighter continue its flight, and keeps the knockdown that was due on landing.
		lying = maxi(lying, knockdown)
	elif flying or (airborne() and (lying > 0 or data["speeds"]["ownGravity"])):
		fly(Vector2i.ZERO, 0, height)
	enter(State.STUN, "hurt", "")
	lands = _flight_left()
	knockdown = lying
	locked = maxi(hitstun, lands + lying)


func blockstun(ticks: int, low: bool) -> void:
	enter(State.STUN, "crouchBlock" if low else stance, guard)
	locked = ticks


func defeat() -> void:
	enter(State.DEFEATED, "death", "")
	lands = _flight_left()
	locked = 1


func fly(ground: Vector2i, speed: int, from: int) -> void:
	flying = true
	arc_ground = ground
	arc_down = speed
	arc_from = from
	arc_age = 0


func lands_by(ticks: int) -> bool:
	return arc_from * FINE + Fine.fallen(arc_down, data["speeds"]["gravity"], ticks) >= 0 or ticks >= LONGEST_FLIGHT


## Finds the animation, the tick within it and the frame that the state shows.
func show() -> void:
	var shown := "down" if down() else "launched" if age < lands else stance
	clip = view["moves"][move] if state == State.MOVE else view["stances"][shown]
	animation = data["animations"][clip["animation"]]
	flip = clip["flip"]
	tick = age - maxi(0, lands - 1) if shown == "down" or shown == "death" else age
	var frames: Array = animation["frames"]
	var still: bool = clip["still"]
	if state != State.MOVE and not defeated() and ((animation["loop"] and not still) or shown == "idle" or shown == "walk"):
		tick = maxi(0, tick - 1) % (frames[0]["ticks"] if still else animation["total"]) + 1
	frame = 0
	into = tick
	while not still and frame < frames.size() - 1 and into > frames[frame]["ticks"]:
		into -= frames[frame]["ticks"]
		frame += 1
	pose = frames[frame]


## Runs one update: the fighter obeys the input if it can, and then moves. [param ticked] is false while hitstop pauses the fight's clock.
func advance(input: Dictionary, ticked: bool) -> void:
	var wanted := _guard_of(input)
	if state == State.STUN and guard != "" and wanted != "" and wanted != guard:
		stance = "crouchBlock" if wanted == "low" else "block" if wanted == "high" else stance
		guard = wanted
	invulnerable = maxi(0, invulnerable - int(ticked))
	events = []
	running = frozen == 0
	if not running:
		frozen -= 1
		show()
		return
	_obey(input)
	age += 1
	locked = maxi(0, locked - int(not defeated()))
	show()
	var flew := flying
	_travel()
	# Landing ends a jump, and an air move with it.
	if flew and not flying and (state == State.FREE or state == State.MOVE):
		enter(State.FREE, "idle", "")
		age = 1
		show()
	if tick == 1:
		swing += 1
		struck = HitsmithStrikes.new()
		swing_hit = false
		swing_blocked = false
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
	if acts and above:
		_aim(Vector2i(Vector2(input.get("aim", Vector2.ZERO)).sign()))
	if acts and not flying and input.get("face", 0) != 0:
		facing = int(signf(input["face"]))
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


# In a top-down game, each direction has its own versions of the moves and stances.
func _aim(way: Vector2i) -> void:
	for other: Dictionary in data["views"]:
		if Vector2i(other["dx"] * facing, other["dy"]) == way:
			view = other


func _may_start(wanted: Dictionary) -> bool:
	var air: bool = data["animations"][wanted["animation"]]["air"]
	return (locked == 0 or _cancels_into(wanted)) and (data["above"] or air == airborne())


func _cancels_into(wanted: Dictionary) -> bool:
	for cancel: Dictionary in pose["cancels"] if state == State.MOVE else []:
		var on: String = cancel["on"]
		var met := on == "always" or (swing_hit and on != "block") or (swing_blocked and on != "hit")
		if met and view["moves"][cancel["move"]]["animation"] == wanted["animation"]:
			return true
	return false


func _be_free(input: Dictionary, forward: int) -> void:
	var wanted := "" if flying else _guard_of(input)
	var low: bool = wanted == "low" or (input.get("crouch", false) and wanted != "high" and not data["above"])
	var further := int(signf(input.get("walk_z", 0))) if data["speeds"].has("walkZ") else 0
	var next := "crouch" if low else "walk" if forward != 0 or further != 0 else "idle"
	if flying:
		var rising: bool = arc_down + data["speeds"]["gravity"] * (arc_age + 1) < 0
		next = "jump" if rising or not view["stances"]["fall"]["own"] else "fall"
	elif wanted != "":
		next = "crouchBlock" if low else "block"
	var so_far := age if state == State.FREE and stance == next else 0
	enter(State.FREE, next, wanted)
	age = so_far
	walk = forward if next == "walk" else 0
	walk_z = further if next == "walk" else 0


# One tick's travel, pushback and flight.
func _travel() -> void:
	var above: bool = data["above"]
	var speeds: Dictionary = data["speeds"]
	var own: Vector2i
	if state == State.MOVE:
		own = Vector2i(Fine.share(pose["moveX"] * flip, into, pose["ticks"]), Fine.share(pose["moveY"], into, pose["ticks"]))
	else:
		var way := Vector2i(view["dx"], view["dy"])
		own = way * Fine.per_axis(way, walk * Fine.share(speeds["walk"], age, FINE))
		own.y += 0 if above or flying else speeds["sink"]
	x += facing * own.x
	y += own.y
	z += walk_z * Fine.share(speeds.get("walkZ", 0), age, FINE)
	_slide()
	if not flying:
		y = y if above else mini(0, y)
		return
	arc_from += 0 if above else own.y
	arc_age += 1
	flying = not lands_by(arc_age)
	x += Fine.share(arc_ground.x, arc_age, FINE)
	if above:
		y += Fine.share(arc_ground.y, arc_age, FINE)
	else:
		y = arc_from + Fine.divide(Fine.fallen(arc_down, speeds["gravity"], arc_age), FINE) if flying else 0


# Pushback slows evenly over its duration. If the duration is 0, the fighter moves half of the remaining distance on each tick.
func _slide() -> void:
	push_age += 1
	var left := Vector2i(Fine.divide(slide.x, 2), Fine.divide(slide.y, 2))
	if push_ticks > 0:
		left = push_whole - Vector2i(Fine.eased(push_whole.x, push_age, push_ticks), Fine.eased(push_whole.y, push_age, push_ticks))
	x += slide.x - left.x
	y += slide.y - left.y
	slide = left
	if push_age >= push_ticks:
		push(left, 0)


func _flight_left() -> int:
	var ticks := int(flying)
	while flying and not lands_by(arc_age + ticks):
		ticks += 1
	return ticks


func _placed(sources: Array, kind: String) -> Array[Shapes.Box]:
	var result: Array[Shapes.Box] = []
	for source: Dictionary in sources:
		if source.get("kind", "") == kind:
			result.append(Shapes.place(source, Vector2(x, y), facing * flip, 1.0))
	return result
