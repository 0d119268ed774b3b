extends RefCounted
# Keeps fighters apart and within the walls. Every pair is judged before anyone moves, so order gives no one an edge.

const Fine := preload("hitsmith_fine.gd")
const Shapes := preload("hitsmith_shapes.gd")
const MOST_PASSES := 64


static func separate(fighters: Array[HitsmithBody], left: int, right: int) -> void:
	var solid := fighters.filter(func(body: HitsmithBody) -> bool: return not body.data.has("passable") and not body.defeated())
	for turn in MOST_PASSES:
		var pushes: Dictionary = {}
		for body in fighters:
			var box := body.pushbox()
			body.x += maxi(left, mini(right - box.size.x, box.position.x)) - box.position.x
		for i in solid.size():
			for second: HitsmithBody in solid.slice(i + 1):
				_part(solid[i], second, Vector2i(left, right), fighters[0].data["above"], pushes)
		if pushes.is_empty() or turn == MOST_PASSES - 1:
			return
		for body: HitsmithBody in pushes:
			body.x += pushes[body].x
			body.y += pushes[body].y


# Adds the pushes that would part two fighters.
static func _part(first: HitsmithBody, second: HitsmithBody, walls: Vector2i, above: bool, pushes: Dictionary) -> void:
	var a := first.pushbox()
	var b := second.pushbox()
	if not Shapes.rects_overlap(a, b) or absi(first.z - second.z) > maxi(first.data.get("depth", 0), second.data.get("depth", 0)):
		return
	var order := (b.position + b.end) - (a.position + a.end)
	var first_on_left := order.x > 0
	if order.x == 0:
		first_on_left = (first.facing > 0) != (first.facing == second.facing and first.y < second.y)
	var width := a.end.x - b.position.x if first_on_left else b.end.x - a.position.x
	var height := a.end.y - b.position.y if order.y >= 0 else b.end.y - a.position.y
	var first_push: Vector2i
	var second_push: Vector2i
	if above and height < width:
		second_push = Vector2i(0, Fine.divide(height + 1, 2) * (1 if order.y >= 0 else -1))
		first_push = -second_push
	else:
		first_push = Vector2i(_gives_way(first_on_left, b, width, walls), 0)
		second_push = Vector2i(_gives_way(not first_on_left, a, width, walls), 0)
	pushes[first] = pushes.get(first, Vector2i.ZERO) + first_push
	pushes[second] = pushes.get(second, Vector2i.ZERO) + second_push


# How far a fighter is pushed: half of the overlap, or all of it if the other fighter is against a wall.
static func _gives_way(on_left: bool, other: Rect2i, width: int, walls: Vector2i) -> int:
	var cornered := other.end.x >= walls.y if on_left else other.position.x <= walls.x
	return (width if cornered else Fine.divide(width + 1, 2)) * (-1 if on_left else 1)
