# The timing and the boxes of a fighter exported from Hitsmith. This file is the same in Godot 3 and 4. y grows downward.

const Shapes = preload("hitsmith_shapes.gd")

var data: Dictionary
var position: Vector2 = Vector2()
# 1 for right, -1 for left.
var facing: int = 1
# -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1.
var flip: int = 1
var scale: float = 1.0
var animation: Dictionary
var tick: int = 0
var frame: int = 0
var frozen: int = 0
# True from the last tick of an animation that does not loop.
var finished: bool = false
# False on a step that hitstop or the animation's end has held still.
var running: bool = false
# How far to move on this tick, the projectiles to create on it, and the names of its events.
var motion: Vector2 = Vector2()
var launches: Array = []
var events: Array = []

# The tick within the frame, from 1.
var _into: int = 0
var _aim: Vector2 = Vector2()
var _struck: Dictionary = {}


# Data from Hitsmith's first release also says version 1, but has no views, so both are checked.
static func check(fighter_data: Dictionary) -> void:
	if fighter_data.get("version", 0) != 1 or not fighter_data.has("views"):
		push_error("Hitsmith: this fighter was exported by another release than these scripts. Export every fighter again, and let that replace the scripts.")


func _init(fighter_data: Dictionary) -> void:
	check(fighter_data)
	data = fighter_data
	play(data["idle"])


# Boxes overlap when they share a pixel. Edges that only touch do not count.
static func overlaps(a: Rect2, b: Rect2) -> bool:
	return Shapes.rects_overlap(a, b)


# The index of the animation of that name, or else of a top-down move's first direction; -1 if there is none.
static func index_in(fighter_data: Dictionary, animation_name: String) -> int:
	var found: int = -1
	for index in range(fighter_data["animations"].size() - 1, -1, -1):
		var one: Dictionary = fighter_data["animations"][index]
		if one["name"] == animation_name:
			return index
		if one["moveName"] == animation_name:
			found = index
	return found


# Loads new data, for tuning while the game runs. The current animation continues from the same tick if the new data still has that animation.
func reload(fighter_data: Dictionary) -> void:
	check(fighter_data)
	data = fighter_data
	var index: int = index_in(data, animation["name"])
	if index < 0:
		play(data["idle"])
		return
	animation = data["animations"][index]
	tick = int(min(tick, animation["total"] + (0 if animation["loop"] else 1)))
	_seek(int(min(tick, animation["total"])))


# For a top-down fighter: from now on, play chooses the version of each move that is closest to this direction.
func aim(direction: Vector2) -> void:
	if direction != Vector2():
		_aim = direction.sign()


# Starts an animation. The next step is its tick 1.
func play(animation_name: String) -> void:
	var index: int = index_in(data, animation_name)
	if index < 0:
		push_error("no animation named " + animation_name)
		return
	flip = 1
	for view in data["views"] if data["above"] else []:
		if Vector2(view["dx"] * facing, view["dy"]) == _aim:
			flip = view["moves"][index]["flip"]
			index = view["moves"][index]["animation"]
	animation = data["animations"][index]
	tick = 0
	frame = 0
	finished = false
	_struck = {}
	_rest()


# Freezes the fighter for hitstop: the given number of steps will do nothing.
func freeze(ticks: int) -> void:
	frozen = int(max(frozen, ticks))


func step() -> void:
	_rest()
	if frozen > 0:
		frozen -= 1
		return
	var total: int = animation["total"]
	if tick == total and animation["loop"]:
		tick = 0
		_struck = {}
	tick = int(min(tick + 1, total + 1))
	finished = tick >= total and not animation["loop"]
	if tick > total:
		return
	_seek(tick)
	running = true
	motion = _turned(_share(_now()["moveX"]), _share(_now()["moveY"]))
	if _into == 1:
		events = _now()["events"]
		for shot in _now()["projectiles"]:
			launches.append(_launch(shot))


# The hit with that id, or null.
func hit(id: int):
	for one in animation["hits"]:
		if one["id"] == id:
			return one
	return null


func world(box: Dictionary) -> Rect2:
	return Shapes.place(box, position, facing * flip, scale).rect


func pushbox() -> Rect2:
	var way: int = facing * (flip if _now()["ownPushbox"] else 1)
	return Shapes.place(_now()["pushbox"], position, way, scale).rect


# The bounds of the hurtboxes, as Rect2.
func hurtboxes() -> Array:
	return _bounds(hurt_shapes())


func hitboxes() -> Array:
	return _bounds(hit_shapes())


# The hurtboxes with their shapes, as Shapes.Box.
func hurt_shapes() -> Array:
	return _placed(_now()["hurtboxes"], "")


func hit_shapes() -> Array:
	return _placed(_now()["hitboxes"] if tick >= 1 and tick <= animation["total"] else [], "")


# The boxes of one of your own kinds, as Shapes.Box.
func boxes(kind: String) -> Array:
	return _placed(_now()["boxes"], kind)


# A named point of this frame, or null.
func point(point_name: String):
	for one in _now()["points"]:
		if one["name"] == point_name:
			return position + _turned(one["x"], one["y"])
	return null


# The new contacts of this tick, as {target, hit, hurtbox}. A target is anything with hurt_shapes() or hurtboxes().
# Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
func contacts(targets: Array, attacker: Object) -> Array:
	var found: Array = []
	for box in hit_shapes() if running else []:
		for target in targets:
			var key: String = "%d %d" % [box.source["hit"], target.get_instance_id()]
			var hurtbox = null if target == attacker or _struck.has(key) else _first_touched(box, target)
			if hurtbox != null:
				_struck[key] = true
				found.append({"target": target, "hit": hit(box.source["hit"]), "hurtbox": hurtbox})
	return found


# The name of the first hurtbox that a box touches; null if it touches none.
func _first_touched(box: Shapes.Box, target: Object):
	var shaped: bool = target.has_method("hurt_shapes")
	for hurtbox in target.call("hurt_shapes" if shaped else "hurtboxes"):
		if Shapes.overlap(box, hurtbox if shaped else Shapes.of(hurtbox)):
			return hurtbox.source.get("name", "") if shaped else ""
	return null


func _launch(shot: Dictionary) -> Dictionary:
	return {
		"position": position + motion + _turned(shot["x"], shot["y"]),
		"velocity": _turned(shot["vx"], shot["vy"]),
		"gravity": shot["gravity"] * scale,
		"radius": shot["radius"] * scale,
		"hit": hit(shot["hit"]),
		"projectile": shot,
	}


func _rest() -> void:
	running = false
	motion = Vector2()
	launches = []
	events = []


func _seek(at: int) -> void:
	_into = at
	frame = 0
	while _into > _now()["ticks"]:
		_into -= _now()["ticks"]
		frame += 1


func _now() -> Dictionary:
	return animation["frames"][frame]


func _turned(x: float, y: float) -> Vector2:
	return Vector2(x * facing * flip, y) * scale


func _share(distance: int) -> int:
	var ticks: float = _now()["ticks"]
	return int(distance * _into / ticks) - int(distance * (_into - 1) / ticks)


func _placed(sources: Array, kind: String) -> Array:
	var result: Array = []
	for source in sources:
		if source.get("kind", "") == kind:
			result.append(Shapes.place(source, position, facing * flip, scale))
	return result


func _bounds(shapes: Array) -> Array:
	var result: Array = []
	for box in shapes:
		result.append(box.rect)
	return result
