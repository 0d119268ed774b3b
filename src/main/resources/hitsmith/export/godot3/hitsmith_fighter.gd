# Shows a Hitsmith fighter, and steps it before your own physics code runs.
# This node sets the sprite's frame itself, because the sprite's own playback follows rendered frames and not physics ticks.
extends Node2D

signal launched(launch)
signal event(event_name)

const Core = preload("hitsmith_core.gd")

export var data = {}
# 1 for right, -1 for left.
export var facing = 1 setget set_facing
export var show_boxes = false
# Switch this off to call step() yourself.
export var auto_step = true

var core


func _ready():
	core = Core.new(data)
	process_priority = -100
	_show()


func _physics_process(_delta):
	if auto_step:
		step()


func set_facing(value):
	facing = -1 if value < 0 else 1
	if core != null:
		_show()


func play(animation_name):
	_placed().play(animation_name)
	_show()


func freeze(ticks):
	core.freeze(ticks)


func step():
	_placed().step()
	_show()
	for launch in core.launches:
		emit_signal("launched", launch)
	for event_name in core.events:
		emit_signal("event", event_name)


# Loads new data, for tuning while the game runs.
func reload(fighter_data):
	data = fighter_data
	core.reload(data)
	_show()


# For a top-down fighter: from now on, play chooses the version of each move that is closest to this direction.
func aim(direction):
	_placed().aim(direction)


# Boxes and points are in global coordinates.
func hurtboxes():
	return _placed().hurtboxes()


func hitboxes():
	return _placed().hitboxes()


func hurt_shapes():
	return _placed().hurt_shapes()


func hit_shapes():
	return _placed().hit_shapes()


# The boxes of one of your own kinds.
func boxes(kind):
	return _placed().boxes(kind)


func pushbox():
	return _placed().pushbox()


func point(point_name):
	return _placed().point(point_name)


# Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
func contacts(targets):
	return _placed().contacts(targets, self)


func _placed():
	core.position = global_position
	core.scale = abs(global_scale.y)
	core.facing = facing
	return core


func _show():
	var sprite = $Sprite
	var animation = core.animation
	sprite.visible = animation["image"] != ""
	if sprite.visible:
		sprite.animation = animation["image"]
		sprite.frame = core.frame
		sprite.offset = -Vector2(animation["originX"], animation["originY"])
		# A negative scale mirrors about the feet, which flip_h does not.
		sprite.scale = Vector2(facing * core.flip * data["artFacing"], 1)
	_fit($Hurtboxes, hurtboxes())
	_fit($Hitboxes, hitboxes())
	update()


func _fit(area, rects):
	while area.get_child_count() < rects.size():
		var added = CollisionShape2D.new()
		added.shape = RectangleShape2D.new()
		area.add_child(added)
	for i in range(area.get_child_count()):
		var holder = area.get_child(i)
		holder.set_deferred("disabled", i >= rects.size())
		if i < rects.size():
			var box = _local(rects[i])
			holder.position = box.position + box.size / 2
			holder.shape.extents = box.size / 2


func _local(box):
	return Rect2((box.position - core.position) / core.scale, box.size / core.scale)


func _draw():
	if show_boxes and core != null:
		draw_rect(_local(pushbox()), Color(0.95, 0.77, 0.09), false)
		for box in hurtboxes():
			draw_rect(_local(box), Color(0.24, 0.61, 1), false)
		for box in hitboxes():
			draw_rect(_local(box), Color(1, 0.3, 0.3), false)
