# The timing and the boxes of a fighter exported from Hitsmith. This file is the same in Godot 3 and 4.
# y grows downward. Rect2.intersects() is avoided, since engine versions differ on touching edges.

var data
var position = Vector2()
var facing = 1
var scale = 1.0
var animation
var tick = 0
var frame = 0
var frozen = 0
# True from the last tick of an animation that does not loop.
var finished = false
# How far to move on this tick, and the projectiles to create on it.
var motion = Vector2()
var launches = []

var _running = false
var _struck = {}


func _init(fighter_data):
	data = fighter_data
	play(data["idle"])


# Boxes overlap when they share a pixel. Touching edges miss.
static func overlaps(a, b):
	return a.position.x < b.end.x and b.position.x < a.end.x and a.position.y < b.end.y and b.position.y < a.end.y


# Starts an animation. The next step is its tick 1.
func play(animation_name):
	for one in data["animations"]:
		if one["name"] == str(animation_name):
			animation = one
			tick = 0
			frame = 0
			finished = false
			_struck = {}
			_rest()
			return
	push_error("no animation named " + str(animation_name))


# Hitstop: the next so many steps do nothing.
func freeze(ticks):
	frozen = int(max(frozen, ticks))


func step():
	_rest()
	if frozen > 0:
		frozen -= 1
		return
	var total = animation["total"]
	if tick == total and animation["loop"]:
		tick = 0
		_struck = {}
	tick = int(min(tick + 1, total + 1))
	finished = tick >= total and not animation["loop"]
	if tick > total:
		return
	var into = tick
	frame = 0
	while into > _now()["ticks"]:
		into -= _now()["ticks"]
		frame += 1
	_running = true
	motion = _turned(_share(_now()["moveX"], into), _share(_now()["moveY"], into))
	if into == 1:
		for shot in _now()["projectiles"]:
			launches.append({
				"position": position + motion + _turned(shot["x"], shot["y"]),
				"velocity": _turned(shot["vx"], shot["vy"]),
				"gravity": shot["gravity"] * scale,
				"radius": shot["radius"] * scale,
				"hit": hit(shot["hit"]),
				"projectile": shot,
			})


func hit(id):
	for one in animation["hits"]:
		if one["id"] == id:
			return one
	return null


func world(box):
	var left = box["x"] if facing > 0 else -box["x"] - box["w"]
	return Rect2(position + Vector2(left, box["y"]) * scale, Vector2(box["w"], box["h"]) * scale)


func pushbox():
	return world(data["pushbox"])


func hurtboxes():
	return _placed(_now()["hurtboxes"])


func hitboxes():
	return _placed(_now()["hitboxes"] if tick >= 1 and tick <= animation["total"] else [])


# A named point of this frame, or null.
func point(point_name):
	for one in _now()["points"]:
		if one["name"] == point_name:
			return position + _turned(one["x"], one["y"])
	return null


# The new contacts of this tick, as {target, hit}. A target is anything with hurtboxes().
# Each hit id strikes a target once per swing, and never its owner.
func contacts(targets, attacker):
	var found = []
	if not _running:
		return found
	for box in _now()["hitboxes"]:
		for target in targets:
			var key = "%d %d" % [box["hit"], target.get_instance_id()]
			for hurtbox in target.hurtboxes():
				if target != attacker and not _struck.has(key) and overlaps(world(box), hurtbox):
					_struck[key] = true
					found.append({"target": target, "hit": hit(box["hit"])})
	return found


func _rest():
	_running = false
	motion = Vector2()
	launches = []


func _now():
	return animation["frames"][frame]


func _turned(x, y):
	return Vector2(x * facing, y) * scale


func _share(distance, into):
	var ticks = float(_now()["ticks"])
	return int(distance * into / ticks) - int(distance * (into - 1) / ticks)


func _placed(boxes):
	var result = []
	for box in boxes:
		result.append(world(box))
	return result
