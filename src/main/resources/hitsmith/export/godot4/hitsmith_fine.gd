extends RefCounted
# Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result.

const PER_PIXEL := preload("hitsmith_shapes.gd").FINE


static func divide(a: int, b: int) -> int:
	@warning_ignore("integer_division")
	return a / b


# One tick's share of a distance.
static func share(distance: int, tick: int, ticks: int) -> int:
	return divide(distance * tick, ticks) - divide(distance * (tick - 1), ticks)


# How far each axis goes, for a distance in one of the eight directions.
static func per_axis(way: Vector2i, distance: int) -> int:
	return distance if way.x == 0 or way.y == 0 else signi(distance) * divide(absi(distance) * 707 + 500, PER_PIXEL)


static func fallen(down: int, gravity: int, ticks: int) -> int:
	return down * ticks + gravity * divide(ticks * (ticks + 1), 2)


# How much of a distance has gone by an age, if it slows evenly to a stop over so many ticks.
static func eased(distance: int, age: int, ticks: int) -> int:
	return divide(distance * age * (2 * ticks - age), ticks * ticks)
