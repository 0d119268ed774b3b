class_name HitsmithShot
extends RefCounted
## A projectile in a [HitsmithFight]. Its position is calculated from its launch and its age.

const Fine := preload("hitsmith_fine.gd")
const Shapes := preload("hitsmith_shapes.gd")
const FINE := Fine.PER_PIXEL

var id: int
var owner: HitsmithBody
## The projectile from the fighter's data, with its radius, life and animation.
var projectile: Dictionary
var hit: Dictionary
## The name of the move that launched it.
var move: String
var facing: int
## In a belt-scroller, how far from the camera the projectile flies.
var z: int
var age: int
var position: Vector2:
	get:
		return Vector2(fine_x(age), fine_y(age)) / FINE

# The fight manages the variables below. Do not set them.
var born: int
var swing: int
var struck := HitsmithStrikes.new()
var _origin: Vector2i


func _init(shot_id: int, body: HitsmithBody, source: Dictionary, tick: int) -> void:
	id = shot_id
	owner = body
	projectile = source
	hit = body.hit_with_id(source["hit"])
	move = body.animation["name"]
	facing = body.facing * body.flip
	z = body.z
	born = tick
	swing = body.swing
	_origin = Vector2i(body.x, body.y)


func fly_to(tick: int) -> void:
	age = tick - born


## The projectile's x at the given age, in thousandths of a pixel.
func fine_x(ticks: int) -> int:
	return _origin.x * FINE + facing * _flown(projectile["x"], projectile["vxFine"], 0, projectile["targetX"], ticks)


func fine_y(ticks: int) -> int:
	var gravity: int = projectile["gravityFine"]
	return _origin.y * FINE + _flown(projectile["y"], projectile["vyFine"], gravity, projectile["targetY"], ticks)


## The target's hurtboxes that the projectile touches as it moves on this tick.
func touched(target: HitsmithBody) -> Array[Shapes.Box]:
	var before := maxi(0, age - 1)
	var met: Array[Shapes.Box] = []
	for box in target.hurtboxes():
		if Shapes.sweeps([fine_x(before), fine_y(before), fine_x(age), fine_y(age)], projectile["radius"] * FINE, box):
			met.append(box)
	return met


## The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets; -1 if it meets none.
func reach(target: HitsmithBody) -> int:
	var x := fine_x(maxi(0, age - 1))
	var y := fine_y(maxi(0, age - 1))
	var least := -1
	for box in touched(target):
		var edges := Rect2i(box.rect)
		var distance := absi(x - clampi(x, edges.position.x * FINE, edges.end.x * FINE))
		distance += absi(y - clampi(y, edges.position.y * FINE, edges.end.y * FINE))
		least = distance if least < 0 else mini(least, distance)
	return least


func is_spent(left: int, right: int) -> bool:
	var life: int = projectile["life"] if projectile["arrival"] == 0 else mini(projectile["life"], projectile["arrival"])
	var landed: bool = not struck.is_empty() and not projectile["pierce"]
	return age >= life or landed or fine_x(age) <= left * FINE or fine_x(age) >= right * FINE


# A homing shot sets off at its speed, and bends onto its target.
func _flown(start: int, speed: int, gravity: int, target: int, ticks: int) -> int:
	var arrival: int = projectile["arrival"]
	if arrival == 0:
		return start * FINE + Fine.fallen(speed, gravity, ticks)
	var bend := ((target - start) * FINE - speed * arrival) * ticks * ticks
	return start * FINE + speed * ticks + Fine.divide(bend, arrival * arrival)
