class_name HitsmithStrikes
extends RefCounted
## Records which fighters an attack or a projectile has struck, and on which tick. It never changes, so saved fights can share it.

var _ticks: Dictionary = {}


func is_empty() -> bool:
	return _ticks.is_empty()


func allows(hit: Dictionary, target: int, tick: int) -> bool:
	var key := Vector2i(hit["id"], target)
	return not _ticks.has(key) or (hit["rehit"] > 0 and tick - _ticks[key] >= hit["rehit"])


func having(hit: Dictionary, target: int, tick: int) -> HitsmithStrikes:
	var more := HitsmithStrikes.new()
	more._ticks = _ticks.duplicate()
	more._ticks[Vector2i(hit["id"], target)] = tick
	return more
