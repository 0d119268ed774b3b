@tool
class_name HitsmithFighter
extends Node2D
## Shows a fighter exported from Hitsmith, with its feet on this node's position.
##
## Either [method join] a [HitsmithFight], which then moves it, or move it yourself and use [method play] and
## [method contacts]. This node sets the sprite's frame itself, because the sprite's own playback follows rendered frames and not physics ticks.

## Emitted when this fighter strikes another. In a fight, contact is a [HitsmithContact]. Otherwise it is {by, target, hit, hurtbox},
## and the signal is deferred until every fighter has had its turn, so that two fighters who strike on the same tick both hit.
signal hit(contact: Variant)
## Emitted when this fighter is struck, even if it blocks the hit.
signal hurt(contact: Variant)
## Emitted after the last tick of a move, or of an animation that does not loop.
signal finished(animation_name: String)
## Emitted on the first tick of a frame that has the event.
signal event(event_name: String)
## Emitted when your code should create a projectile. A fight creates its own projectiles, and does not emit this.
signal launched(launch: Dictionary)

const Core := preload("hitsmith_core.gd")
const Shapes := preload("hitsmith_shapes.gd")
const PUSH_COLOUR := Color(0.95, 0.77, 0.09)
const HURT_COLOUR := Color(0.24, 0.61, 1)
const HIT_COLOUR := Color(1, 0.3, 0.3)

@export var source: HitsmithData:
	set(value):
		source = value
		if source:
			reload(source.data)
## 1 for right, -1 for left, relative to the parent node. Mirroring the parent turns the fighter too.
@export_enum("Left:-1", "Right:1") var facing: int = 1:
	set = set_facing
## In a fight, fighters on the same team cannot hit one another. 0 means no team.
@export var team := 0
## Draws the boxes while the game runs. The editor always does.
@export var show_boxes := false:
	set(value):
		show_boxes = value
		queue_redraw()
## Switch this off to call [method step] yourself. In a fight this setting is ignored, because the fight steps the fighter.
@export var auto_step := true
@export_group("Preview", "preview_")
@export var preview_animation := "":
	set(value):
		preview_animation = value
		_preview()
@export_range(1, 64, 1, "or_greater") var preview_frame := 1:
	set(value):
		preview_frame = value
		_preview()

var data: Dictionary = {}
var core: Core
## This fighter in its fight; null until it joins one.
var body: HitsmithBody

var _fight: HitsmithFight
var _fit_due := false
# Ticks that are due. Under Engine.time_scale, an update is worth more or less than one.
var _owed := 0.0


func _ready() -> void:
	process_physics_priority = -100
	if not data.is_empty():
		reload(data)


func _physics_process(_delta: float) -> void:
	if auto_step and core and not body and not Engine.is_editor_hint():
		_owed += Engine.time_scale
		while _owed > 0.999:
			_owed -= 1
			step()


func set_facing(value: int) -> void:
	facing = -1 if value < 0 else 1
	_show()


## Loads new data, for tuning while the game runs.
func reload(fighter_data: Dictionary) -> void:
	data = fighter_data
	if core:
		core.reload(data)
	else:
		core = Core.new(data)
	if body:
		body.reload(data)
	_preview()
	_show()


## Adds this fighter to a fight at its current position. The fight is in the parent's coordinates, with its floor under the first fighter to join.
func join(fight: HitsmithFight) -> HitsmithBody:
	var above: bool = data.get("above", false)
	if fight.fighters.is_empty():
		fight.floor_y = 0.0 if above else position.y
	body = fight.add(data, roundi(position.x), facing, roundi(position.y) if above else 0, team)
	body.z = roundi(fight.floor_y - position.y) if data.has("belt") else 0
	if _fight:
		_fight.stepped.disconnect(_follow_step)
		_fight.loaded.disconnect(_follow)
	_fight = fight
	fight.stepped.connect(_follow_step)
	fight.loaded.connect(_follow)
	_follow()
	return body


## Starts an animation. The next step is its tick 1.
func play(animation_name: String) -> void:
	_placed().play(animation_name)
	_show()


## For a top-down fighter: from now on, [method play] chooses the version of each move that is closest to this direction.
func aim(direction: Vector2) -> void:
	_placed().aim(direction)


## Freezes the fighter for hitstop: the given number of steps will do nothing.
func freeze(ticks: int) -> void:
	core.freeze(ticks)


func step() -> void:
	_placed().step()
	_show()
	if core.finished and core.running:
		# Deferred, so that the game can get this tick's contacts before it starts another animation.
		finished.emit.call_deferred(core.animation["name"])
	var names := core.events
	for launch: Dictionary in core.launches:
		launched.emit(launch)
	for event_name: String in names:
		event.emit(event_name)


## The hurtboxes' bounds, as Rect2. Boxes and points are in global coordinates.
func hurtboxes() -> Array:
	return hurt_shapes().map(_bounds)


func hitboxes() -> Array:
	return hit_shapes().map(_bounds)


## The hurtboxes with their shapes: each has a rect, and a circle or capsule also has radius, from and to.
func hurt_shapes() -> Array:
	return [] if body and (body.down() or body.defeated()) else _placed().hurt_shapes()


func hit_shapes() -> Array:
	return [] if body and not body.armed() else _placed().hit_shapes()


## The boxes of one of your own kinds, with their shapes.
func boxes(kind: String) -> Array:
	return _placed().boxes(kind)


func pushbox() -> Rect2:
	return _placed().pushbox()


## A named point of this frame, or null.
func point(point_name: String) -> Variant:
	return _placed().point(point_name)


## This tick's new contacts, as {by, target, hit, hurtbox}.
## Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
func contacts(targets: Array) -> Array:
	var found := _placed().contacts(targets, self)
	for contact: Dictionary in found:
		contact["by"] = self
		hit.emit.call_deferred(contact)
		if contact["target"] is HitsmithFighter:
			contact["target"].hurt.emit.call_deferred(contact)
	return found


func _placed() -> Core:
	if is_inside_tree():
		core.position = global_position
		core.scale = absf(global_scale.y)
	core.facing = facing * _mirror()
	return core


func _mirror() -> int:
	return -1 if is_inside_tree() and global_transform.x.x < 0 else 1


func _bounds(box: Shapes.Box) -> Rect2:
	return box.rect


func _follow() -> void:
	position = Vector2(body.x, _fight.floor_y + body.y - body.z)
	core.animation = body.animation
	core.frame = body.frame
	core.tick = clampi(body.tick, 1, body.animation["total"])
	core.flip = body.flip
	facing = body.facing


func _follow_step(made: Array[HitsmithContact]) -> void:
	_follow()
	for event_name: String in body.events:
		event.emit(event_name)
	for contact in made:
		if contact.by == body:
			hit.emit(contact)
		if contact.target == body:
			hurt.emit(contact)
	if body.running and body.state == HitsmithBody.State.MOVE and body.locked == 0:
		finished.emit(body.animation["name"])


func _preview() -> void:
	if Engine.is_editor_hint() and core:
		core.play(preview_animation if Core.index_in(data, preview_animation) >= 0 else data["idle"])
		core.frame = clampi(preview_frame, 1, core.animation["frames"].size()) - 1
		core.tick = 1
		_show()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "preview_animation":
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(data.get("animations", []).map(func(one: Dictionary) -> String: return one["name"]))


func _get_configuration_warnings() -> PackedStringArray:
	var rate: int = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	if data.is_empty():
		return ["Give this node a fighter's data.tres as its Source."]
	return [] if data["tickRate"] == rate else ["Set Physics Ticks Per Second to %d, the tick rate that this fighter was made for." % data["tickRate"]]


func _show() -> void:
	var sprite := get_node_or_null("Sprite") as AnimatedSprite2D
	if not core or not sprite:
		return
	sprite.visible = core.animation["image"] != ""
	if sprite.visible:
		sprite.animation = core.animation["image"]
		sprite.frame = core.frame
		sprite.offset = -Vector2(core.animation["originX"], core.animation["originY"])
		# A negative scale mirrors about the feet, which flip_h does not.
		sprite.scale = Vector2(facing * core.flip * data["artFacing"], 1)
	queue_redraw()
	# This may run while physics queries are being flushed, when no shape may be added or changed.
	if not _fit_due:
		_fit_due = true
		_fit_areas.call_deferred()


func _fit_areas() -> void:
	_fit_due = false
	_fit(get_node_or_null("Hurtboxes"), hurt_shapes())
	_fit(get_node_or_null("Hitboxes"), hit_shapes())


func _fit(area: Area2D, shapes: Array) -> void:
	if not area:
		return
	# Shapes that you add to the area yourself have an owner, and are left alone.
	var holders := area.get_children().filter(func(child: Node) -> bool: return child is CollisionShape2D and not child.owner)
	# Keep at least one shape node, or the editor warns about the area. The nodes are hidden in the editor, where _draw shows the boxes.
	while holders.size() < maxi(1, shapes.size()):
		holders.append(CollisionShape2D.new())
		holders.back().shape = RectangleShape2D.new()
		holders.back().visible = not Engine.is_editor_hint()
		area.add_child(holders.back())
	for i in holders.size():
		var holder: CollisionShape2D = holders[i]
		holder.disabled = i >= shapes.size()
		if i < shapes.size():
			holder.transform = _transform_of(shapes[i])
			holder.shape = _shape_of(shapes[i])


func _transform_of(box: Shapes.Box) -> Transform2D:
	var own := Vector2(_mirror(), 1)
	return Transform2D(((box.to - box.from) * own).angle() + PI / 2 if box.radius > 0 else 0.0, (box.rect.get_center() - core.position) * own / core.scale)


func _shape_of(box: Shapes.Box) -> Shape2D:
	if box.radius == 0:
		var rectangle := RectangleShape2D.new()
		rectangle.size = box.rect.size / core.scale
		return rectangle
	var capsule := CapsuleShape2D.new()
	capsule.radius = box.radius / core.scale
	capsule.height = (box.from.distance_to(box.to) + 2 * box.radius) / core.scale
	return capsule


func _draw() -> void:
	if not core:
		return
	for shot: HitsmithShot in _fight.shots if _fight else []:
		if shot.owner == body:
			_draw_shot(shot)
	if show_boxes or Engine.is_editor_hint():
		_outline([Shapes.of(pushbox())], PUSH_COLOUR)
		_outline(hurt_shapes(), HURT_COLOUR)
		_outline(hit_shapes(), HIT_COLOUR)


func _draw_shot(shot: HitsmithShot) -> void:
	var index := Core.index_in(data, shot.projectile["animation"])
	var art: Dictionary = data["animations"][index] if index >= 0 else {"image": ""}
	draw_set_transform(shot.position - Vector2(body.x, body.y + shot.z - body.z), 0, Vector2(shot.facing * data["artFacing"], 1))
	if art["image"] != "":
		var left: int = shot.age % art["total"] if art["loop"] else mini(shot.age, art["total"] - 1)
		var frame := 0
		while left >= art["frames"][frame]["ticks"]:
			left -= art["frames"][frame]["ticks"]
			frame += 1
		draw_texture($Sprite.sprite_frames.get_frame_texture(art["image"], frame), -Vector2(art["originX"], art["originY"]))
	if show_boxes or art["image"] == "":
		draw_arc(Vector2.ZERO, shot.projectile["radius"], 0, TAU, 24, HIT_COLOUR, _line_width())


# Two screen pixels. The editor zooms without drawing again, so it gets a hairline.
func _line_width() -> float:
	return -1.0 if Engine.is_editor_hint() else 2.0 / absf(get_global_transform_with_canvas().get_scale().y)


func _outline(shapes: Array, colour: Color) -> void:
	var width := _line_width()
	for box: Shapes.Box in shapes:
		draw_set_transform_matrix(_transform_of(box))
		var radius := box.radius / core.scale
		var half := box.from.distance_to(box.to) / core.scale / 2
		if radius == 0:
			draw_rect(Rect2(-box.rect.size / 2 / core.scale, box.rect.size / core.scale), colour, false, width)
			continue
		draw_arc(Vector2(0, half), radius, 0, PI, 16, colour, width)
		draw_arc(Vector2(0, -half), radius, PI, TAU, 16, colour, width)
		draw_line(Vector2(radius, -half), Vector2(radius, half), colour, width)
		draw_line(Vector2(-radius, -half), Vector2(-radius, half), colour, width)
