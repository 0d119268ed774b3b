# Whether boxes overlap, exactly as in Hitsmith: edges that only touch do not count. This file is the same in Godot 3 and 4.
# Rect2.intersects() is avoided, since engine versions differ on touching edges.

# The tests work in thousandths of a pixel.
const FINE: int = 1000


# A box in the world. A box with a radius is a circle or capsule around the line between from and to, and rect is its bounds.
class Box:
	var rect: Rect2
	var radius: float
	var from: Vector2
	var to: Vector2
	# The box in the data, with its hit, kind and fields.
	var source: Dictionary


# Places a box from the fighter's data in the world, given the position of the fighter's feet. The box is mirrored if way is -1.
static func place(source: Dictionary, feet: Vector2, way: int, scale: float) -> Box:
	var box: Box = Box.new()
	var left: int = source["x"] if way > 0 else -source["x"] - source["w"]
	box.rect = Rect2(feet + Vector2(left, source["y"]) * scale, Vector2(source["w"], source["h"]) * scale)
	box.radius = source.get("radius", 0) * scale
	box.source = source
	if box.radius > 0:
		box.from = feet + Vector2(source["x1"] * way, source["y1"]) * scale
		box.to = feet + Vector2(source["x2"] * way, source["y2"]) * scale
	return box


static func of(rect: Rect2) -> Box:
	var box: Box = Box.new()
	box.rect = rect
	return box


static func rects_overlap(a: Rect2, b: Rect2) -> bool:
	return a.position.x < b.end.x and b.position.x < a.end.x and a.position.y < b.end.y and b.position.y < a.end.y


static func overlap(a: Box, b: Box) -> bool:
	if a.radius > 0:
		return sweeps(_line(a.from, a.to), _fine(a.radius), b)
	return overlap(b, a) if b.radius > 0 else rects_overlap(a.rect, b.rect)


# Whether a circle meets a box anywhere along a path [x1, y1, x2, y2]. The path and the radius are in thousandths.
static func sweeps(path: Array, radius: int, box: Box) -> bool:
	var edges: Array = _line(box.rect.position, box.rect.end)
	if max(path[0], path[2]) + radius <= edges[0] or min(path[0], path[2]) - radius >= edges[2]:
		return false
	if max(path[1], path[3]) + radius <= edges[1] or min(path[1], path[3]) - radius >= edges[3]:
		return false
	if box.radius > 0:
		return _passes(path, _line(box.from, box.to), radius + _fine(box.radius))
	if _touches(edges, path[0], path[1], radius) or _touches(edges, path[2], path[3], radius):
		return true
	# With both ends clear, the path can only pass close by a corner or cross the box, and so cross a diagonal.
	return _passes(path, edges, radius) or _passes(path, [edges[0], edges[3], edges[2], edges[1]], radius)


static func _fine(pixels: float) -> int:
	return int(round(pixels * FINE))


static func _line(from: Vector2, to: Vector2) -> Array:
	return [_fine(from.x), _fine(from.y), _fine(to.x), _fine(to.y)]


static func _near(dx: int, dy: int, reach: int) -> bool:
	return dx * dx + dy * dy < reach * reach


static func _touches(edges: Array, x: int, y: int, reach: int) -> bool:
	return _near(x - int(clamp(x, edges[0], edges[2])), y - int(clamp(y, edges[1], edges[3])), reach)


static func _passes(a: Array, b: Array, reach: int) -> bool:
	if _passes_point(a, b[0], b[1], reach) or _passes_point(a, b[2], b[3], reach):
		return true
	if _passes_point(b, a[0], a[1], reach) or _passes_point(b, a[2], a[3], reach):
		return true
	return _parts(a, b) and _parts(b, a)


static func _parts(a: Array, b: Array) -> bool:
	return sign(_side(a, b[0], b[1])) * sign(_side(a, b[2], b[3])) < 0


static func _side(line: Array, x: int, y: int) -> int:
	return (line[2] - line[0]) * (y - line[1]) - (line[3] - line[1]) * (x - line[0])


static func _passes_point(line: Array, x: int, y: int, reach: int) -> bool:
	var dx: int = line[2] - line[0]
	var dy: int = line[3] - line[1]
	var along: int = dx * (x - line[0]) + dy * (y - line[1])
	if along <= 0:
		return _near(x - line[0], y - line[1], reach)
	if along >= dx * dx + dy * dy:
		return _near(x - line[2], y - line[3], reach)
	var off: int = int(abs(_side(line, x, y)))
	return off == 0 or _below(off, reach * reach, dx * dx + dy * dy, off)


# Whether a / b < c / d. The products would not fit in an int.
static func _below(a: int, b: int, c: int, d: int) -> bool:
	var wholes: float = float(a - a % b) / b - float(c - c % d) / d
	if wholes != 0:
		return wholes < 0
	if a % b == 0 or c % d == 0:
		return c % d > 0
	return _below(d, c % d, b, a % b)
