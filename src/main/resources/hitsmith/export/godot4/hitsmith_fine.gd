extends RefCounted
# Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result.

const PER_PIXEL := preload("hitsmith_shapes.gd").FINE


static func divide(a: int, b: int) -> int:
	@warning_ignore("integer_division")
	return a / b


# The whole pixels to move on one tick, when a distance is spread over several ticks.
static func share(distance: int, tick: int, ticks: int) -> int:
	return divide(distance * tick, ticks) - divide(distance * (tick - 1), ticks)


# The distance to move along each axis, to cover a distance in one of the eight directions.
static func per_axis(way: Vector2i, distance: int) -> int:
	return distance if way.x == 0 or way.y == 0 else signi(distance) * divide(absi(distance) * 707 + 500, PER_PIXEL)


static func fallen(down: int, gravity: int, ticks: int) -> int:
	return down * ticks + gravity * divide(ticks * (ticks + 1), 2)


# The part of a distance that is covered after age ticks, when the movement slows evenly to a stop over the given number of ticks.
static func eased(distance: int, age: int, ticks: int) -> int:
	return divide(distance * age * (2 * ticks - age), ticks * ticks)
