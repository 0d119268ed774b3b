@tool
class_name HitsmithLink
extends Node2D
## Gives a character of your own the boxes and the timing that you set in Hitsmith.
##
## Put an instance of NAME_boxes.tscn under the character's root. Your code goes on playing the animations.
## This node follows the picture that is shown, and fills your own areas with its boxes.
## It changes things only in memory, and puts them back when it is removed.

## A frame that has this event has begun.
signal event(event_name: String)
## A hitbox has touched another character's area. It is sent once for each hit of a swing.
signal hit(area: Area2D)
## A new export has been taken while the game runs.
signal reloaded

const FORMAT := 1
# An animation tells the sprite which frame it is on, through this entry of the sprite's metadata.
const MARK := &"hitsmith_frame"
# In seconds. A key that falls exactly on a tick can be passed one update late, by rounding.
const EARLY := 0.001
# In pixels. Godot counts edges that touch as an overlap, and Hitsmith does not.
const INSET := 0.02
const PICTURE_PROPERTIES: Array[String] = ["frame", "frame_coords", "texture", "region_rect", "animation"]
const COLOURS := {"hitboxes": Color(1, 0.3, 0.3), "hurtboxes": Color(0.24, 0.61, 1)}

## The fighter's boxes.json.
@export var source: JSON
## The Sprite2D or AnimatedSprite2D that shows the character. If this or a path below is empty, the node is looked for.
@export_node_path("Sprite2D", "AnimatedSprite2D") var sprite_path: NodePath
## The player that has the character's animations, if it has one. An AnimationTree may drive it.
@export_node_path("AnimationPlayer") var player_path: NodePath
@export_node_path("Area2D") var hit_area_path: NodePath
@export_node_path("Area2D") var hurt_area_path: NodePath
## Where the character has no such areas, they are made. The hurt area is then on this layer, and the hit area watches it.
@export_flags_2d_physics var made_layer := 1 << 31
## Draws the boxes while the game runs, as Debug > Visible Collision Shapes does.
@export var show_boxes := false:
	set(value):
		show_boxes = value
		_outlined = value or (is_inside_tree() and get_tree().debug_collisions_hint)
		queue_redraw()

## Hitsmith's name for the animation on screen. It is empty while Hitsmith does not know that animation.
var animation_name := ""
## The frame on screen, counted from 0 as Hitsmith orders them.
var frame := -1

static var _exports := {}
static var _retimings := {}

var _export: Export
var _sprite: Node2D
var _clips := {}
var _self_timed: Array[Clip] = []
var _feeds: Array[Feed] = []
var _held: Array[Retiming] = []
var _clip: Clip
var _seen: Variant
var _stale := true
var _due := true
var _flip_h := false
var _flip_v := false
var _plain: Sprite2D
var _animated: AnimatedSprite2D
var _watched: Array[Node2D] = []
var _watched_was: Array[Transform2D] = []
var _striker: Area2D
var _placing := Transform2D()
var _gates: Array[Area2D] = []
var _gate_owners: Array[int] = []
var _gates_were: Array[bool] = []
var _struck := {}
var _striking := 0
var _bank := 0
var _outlined := false


## The hit that is being dealt, with its id, damage, fields and other numbers. It is empty while no hitbox is out.
func current_hit() -> Dictionary:
	for one: Dictionary in _clip.data["hits"] if _clip else []:
		if one["id"] == _striking:
			var found := one.duplicate()
			found["fields"] = {}
			for field: Dictionary in one["fields"]:
				found["fields"][field["key"]] = field["value"]
			for key: String in found:
				found[key] = int(found[key]) if found[key] is float else found[key]
			return found
	return {}


## Whether this hit of this swing has struck the target already. If it has not, it is counted as struck from now on.
func already_hit(target: Object) -> bool:
	var key := Vector2i(_striking, hash(target.get_instance_id()))
	var struck: bool = _struck.has(key)
	_struck[key] = true
	return struck


## A named point of this frame in global coordinates, or null.
func point(point_name: String) -> Variant:
	for one: Dictionary in _now().get("points", []):
		if one["name"] == point_name:
			return _clip.sprite.global_transform * _clip.on_sprite(frame) * Vector2(one["x"], one["y"])
	return null


## This frame's boxes of a kind, as their bounds in global coordinates. The kind is "hitboxes", "hurtboxes" or one of your own.
func boxes(kind: String) -> Array[Rect2]:
	var found: Array[Rect2] = []
	for box: Dictionary in _now().get("boxes", []):
		if box["kind"] == kind:
			found.append(_clip.sprite.global_transform * _clip.on_sprite(frame) * Rect2(box["x"], box["y"], box["w"], box["h"]))
	return found


## The area that holds a kind of box, whether it is yours or was made; null if there is none.
func area_of(kind: String) -> Area2D:
	for feed in _feeds:
		if feed.kind == kind:
			return feed.area
	return null


func _now() -> Dictionary:
	return _clip.data["frames"][frame] if _clip else {}


func _ready() -> void:
	# The game's own code and animations run first.
	process_physics_priority = 1000
	set_process(Engine.is_editor_hint())
	set_physics_process(false)
	if source:
		if not _exports.has(source):
			_exports[source] = Export.new(source, get_tree())
		_export = _exports[source]
		_export.users += 1
		_export.changed.connect(_reload)
		_attach()


func _exit_tree() -> void:
	request_ready()
	if _export:
		_detach()
		_leave_areas()
		if is_instance_valid(_sprite):
			_sprite.remove_meta(MARK)
		_export.changed.disconnect(_reload)
		_export.users -= 1
		if _export.users == 0:
			_exports.erase(_export.json)
		_export = null


func _reload(is_new := true) -> void:
	# A swing that is under way goes on, so that it does not strike again.
	var was := _clip.data["key"] as String if _clip else ""
	_detach()
	_attach(is_new)
	_clip = _clips.get(was)
	_plain = _clip.sprite as Sprite2D if _clip else null
	_animated = _clip.sprite as AnimatedSprite2D if _clip else null
	frame = mini(frame, _clip.data["frames"].size() - 1) if _clip else -1
	if is_new:
		reloaded.emit()


func _attach(warns := true) -> void:
	_sprite = _node(sprite_path, "AnimatedSprite2D", "*") as Node2D
	_sprite = _sprite if _sprite else _node(sprite_path, "Sprite2D", "*") as Node2D
	var problems := _get_configuration_warnings()
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif warns and not problems.is_empty():
		_export.warn(" ".join(problems))
	if _sprite and _export.usable():
		_fit_feeds()
		for animation: Dictionary in _export.data["animations"]:
			_bind(animation)
		if _clips.is_empty():
			_export.warn("None of its animations is one of the character's. In Hitsmith, name each as the game does.")
		_mark_the_rest()
		_listen()
		_outlined = show_boxes or get_tree().debug_collisions_hint
		set_physics_process(not Engine.is_editor_hint())
	else:
		_leave_areas()


func _listen() -> void:
	var parts := {_sprite: true}
	for clip: Clip in _clips.values():
		parts[clip.sprite] = true
	for sprite: Node2D in parts:
		for changed: String in ["item_rect_changed", "visibility_changed", "frame_changed", "animation_changed"]:
			if sprite.has_signal(changed):
				sprite.connect(changed, _on_picture_changed)
	for feed in _feeds:
		for node: Node in feed.own + [feed.area]:
			parts[node] = true
	for node: Node in parts:
		node.tree_exiting.connect(_on_part_leaving)


func _leave_areas() -> void:
	for feed in _feeds:
		feed.leave()
	_feeds.clear()
	animation_name = ""


func _detach() -> void:
	set_physics_process(false)
	for retiming in _held:
		if retiming.release():
			_retimings.erase(retiming.id)
	_held.clear()
	_clips.clear()
	_self_timed.clear()
	_clip = null
	_stale = true
	_due = true
	_striker = null
	_watched.clear()
	_gates.clear()
	for connection in get_incoming_connections():
		if connection["callable"] in [_on_picture_changed, _on_part_leaving]:
			connection["signal"].disconnect(connection["callable"])


func _get_configuration_warnings() -> PackedStringArray:
	if not _export:
		return ["Give it a fighter's boxes.json as its Source."]
	if not _export.usable():
		return ["Its data is of format %d, and this script reads format %d. Export it again from Hitsmith, and let that replace the script." % [_export.data.get("format", 0), FORMAT]]
	var problems := PackedStringArray()
	for path: NodePath in [sprite_path, player_path, hit_area_path, hurt_area_path]:
		if not path.is_empty() and not has_node(path):
			problems.append("There is no node at %s. Put this under the character's root, or choose the node in the Inspector." % path)
	if problems.is_empty() and not _sprite:
		problems.append("The character has no sprite. Put this under its root, or choose the sprite in the Inspector.")
	return problems


func _node(path: NodePath, type: String, pattern: String) -> Node:
	if not path.is_empty():
		return get_node_or_null(path)
	for node in get_parent().find_children("*", type, true, false):
		if String(node.name).matchn(pattern) and not is_ancestor_of(node):
			return node
	return null


# The data gives an empty path for a node that the Inspector has.
func _part(path: String, usual: Node) -> Node:
	return usual if path == "" else get_parent().get_node_or_null(path)


func _fit_feeds() -> void:
	var old := _feeds.duplicate()
	_feeds.clear()
	for wanted: Dictionary in _export.data["areas"]:
		var strikes: bool = wanted["kind"] == "hitboxes"
		var path := hit_area_path if strikes else hurt_area_path
		var usual := null if path.is_empty() and _export.data["fromScene"] else _node(path, "Area2D", "*hit*" if strikes else "*hurt*")
		var area := _part(wanted["path"], usual) as Area2D
		var feed: Feed = null
		for other: Feed in old:
			feed = other if other.kind == wanted["kind"] and other.whole() and (other.area == area if area else other.made) else feed
		old.erase(feed)
		if not feed and not Engine.is_editor_hint():
			var spare: bool = not area and (wanted["path"] != "" or not path.is_empty())
			feed = Feed.new(self, area if area else _made_area(strikes, 0 if spare else made_layer), wanted, area == null)
		if feed:
			_feeds.append(feed)
	for feed: Feed in old:
		feed.leave()
	for feed in _feeds:
		if feed.kind == "hitboxes" and not feed.area.area_entered.is_connected(_on_touched):
			feed.area.area_entered.connect(_on_touched)


# One that stands in for a missing area is on no layer, so that nothing meets it.
func _made_area(strikes: bool, layer: int) -> Area2D:
	var area := Area2D.new()
	area.name = "Hitbox" if strikes else "Hurtbox"
	area.collision_layer = 0 if strikes else layer
	area.collision_mask = layer if strikes else 0
	add_child(area)
	return area


func _on_touched(area: Area2D) -> void:
	var key := Vector3i(_striking, hash(area.get_instance_id()), 0)
	if not get_parent().is_ancestor_of(area) and not _struck.has(key):
		_struck[key] = true
		hit.emit(area)


# Finds one of Hitsmith's animations in the character, and gives it Hitsmith's holds.
func _bind(data: Dictionary) -> void:
	var sprite := _part(data["sprite"], _sprite) as Node2D
	var player := _node(player_path, "AnimationPlayer", "*") as AnimationPlayer
	var timelines: Array = data["timelines"]
	var sequences: Array = data["sequences"]
	if sprite and not data["fromScene"]:
		var keyed := _named(data, player.get_animation_list()) if player else ""
		var listed := _named(data, sprite.sprite_frames.get_animation_names()) if sprite is AnimatedSprite2D and sprite.sprite_frames else ""
		if keyed != "" and (listed == "" or _track(player, _original(player.get_animation(keyed)), sprite, "frame") >= 0):
			timelines = [{"path": "", "name": keyed, "speed": player.speed_scale if player.speed_scale > 0 else 1.0, "length": 0}]
		elif listed != "":
			sequences = [{"path": "", "name": listed, "speed": sprite.speed_scale if sprite.speed_scale > 0 else 1.0, "length": data["drawings"].size()}]
		else:
			return
	var clip := Clip.new(data, _export.poses(data), sprite, _export.data["tickRate"])
	var jobs: Array[Callable] = []
	for timeline: Dictionary in timelines:
		jobs.append(_timeline_job(clip, _part(timeline["path"], player) as AnimationPlayer, timeline, jobs.is_empty()))
	for sequence: Dictionary in sequences:
		jobs.append(_sequence_job(clip, _part(sequence["path"], _sprite) as AnimatedSprite2D, sequence))
	if not sprite or jobs.any(func(job: Callable) -> bool: return job.is_null()):
		_export.warn("'%s' no longer has the frames that it had in Hitsmith, so it is left as it is. Export again." % data["name"])
	elif Engine.is_editor_hint() or jobs.all(func(job: Callable) -> bool: return job.call()):
		_clips[data["key"]] = clip
		if clip.sequence != &"":
			_self_timed.append(clip)
	else:
		_export.warn("'%s' is shared with a character that has other holds, so it is left as it is. Make its library or its SpriteFrames unique." % data["name"])


# Plain art is matched by name, without regard to case, spaces or a library's prefix.
func _named(data: Dictionary, names: PackedStringArray) -> String:
	for wanted: String in [data["name"], data["key"]]:
		for one in names:
			if one.get_file().to_snake_case().replace("-", "_").replace("_", "") == wanted.to_snake_case().replace("-", "_").replace("_", ""):
				return one
	return ""


func _original(animation: Animation) -> Animation:
	var retiming: Retiming = _retimings.get([animation, ""])
	return retiming.original if retiming else animation


func _track(player: AnimationPlayer, animation: Animation, node: Node, property: String) -> int:
	for track in animation.get_track_count():
		var path := animation.track_get_path(track)
		if animation.track_get_type(track) == Animation.TYPE_VALUE and animation.track_is_enabled(track) and animation.track_get_key_count(track) > 0 \
				and path.get_concatenated_subnames() == property and player.get_node(player.root_node).get_node_or_null(NodePath(path.get_concatenated_names())) == node:
			return track
	return -1


func _picture_tracks(player: AnimationPlayer, animation: Animation, sprite: Node) -> Array:
	return PICTURE_PROPERTIES.map(func(property: String) -> int: return _track(player, animation, sprite, property)).filter(func(track: int) -> bool: return track >= 0)


func _mark_path(player: AnimationPlayer) -> NodePath:
	return NodePath("%s:metadata/%s" % [player.get_node(player.root_node).get_path_to(_sprite), MARK])


# Returns what retimes a player's animation, or an empty Callable if that does not have the clip's frames.
func _timeline_job(clip: Clip, player: AnimationPlayer, timeline: Dictionary, leads: bool) -> Callable:
	if not player or not player.has_animation(timeline["name"]):
		return Callable()
	var animation := player.get_animation(timeline["name"])
	var original := _original(animation)
	var pictures := _picture_tracks(player, original, clip.sprite)
	var starts := clip.starts(timeline["speed"]) if clip.data["fromScene"] else Timeline.changes(original, pictures)
	var retimer := Timeline.new(original, starts, clip, timeline["speed"])
	if leads and not retimer.fits(timeline["length"], _track(player, original, clip.sprite, "frame")):
		return Callable()
	clip.player = player if leads else clip.player
	clip.timeline = timeline["name"] if leads else clip.timeline
	clip.bounds = starts if leads else clip.bounds
	var switches := {}
	for index in _feeds.size():
		for property: String in ["monitoring", "monitorable"]:
			var track := _track(player, original, _feeds[index].area, property)
			if track >= 0:
				switches[track] = index
				_feeds[index].keyed_switches[property] = true
		if _feeds[index].own.any(func(shape: Node) -> bool: return _track(player, original, shape, "disabled") >= 0):
			clip.switched[index] = true
		for shape in _feeds[index].own:
			clip.reshapes = clip.reshapes or _track(player, original, shape, "shape") >= 0 or _track(player, original, shape, "polygon") >= 0
	return _hold.bind(animation, "", clip.holds, func() -> Resource: return retimer.retimed(pictures, switches, _mark_path(player) if leads else NodePath()))


func _sequence_job(clip: Clip, sprite: AnimatedSprite2D, sequence: Dictionary) -> Callable:
	var sequence_name: String = sequence["name"]
	if not sprite or not sprite.sprite_frames or not sprite.sprite_frames.has_animation(sequence_name):
		return Callable()
	var retiming: Retiming = _retimings.get([sprite.sprite_frames, sequence_name])
	var original: SpriteFrames = retiming.original if retiming else sprite.sprite_frames
	var first: Dictionary = clip.data["drawings"][0]
	var texture := original.get_frame_texture(sequence_name, first["picture"]) if original.get_frame_count(sequence_name) == sequence["length"] else null
	if original.get_frame_count(sequence_name) != sequence["length"] or (sprite == clip.sprite and texture and texture.get_size() != Vector2(first["width"], first["height"])):
		return Callable()
	clip.sequence = StringName(sequence_name) if sprite == clip.sprite else clip.sequence
	return _hold.bind(sprite.sprite_frames, sequence_name, clip.holds, clip.retimed_frames.bind(original, sequence_name, sequence["speed"]))


# Instances share their animations, so the first one retimes each, and the last to leave puts it back.
func _hold(resource: Resource, sequence: String, holds: Array, make: Callable) -> bool:
	var retiming: Retiming = _retimings.get([resource, sequence])
	if not retiming:
		retiming = Retiming.new(resource, sequence)
		_retimings[retiming.id] = retiming
	elif retiming.holds != holds and retiming.by != _export:
		return false
	if retiming.by == null or (retiming.by == _export and retiming.edition != _export.edition):
		retiming.by = _export
		retiming.edition = _export.edition
		retiming.holds = holds
		retiming.become(make.call())
	retiming.users += 1
	_held.append(retiming)
	return true


# An animation that Hitsmith does not know says so, or the last frame's boxes would stay.
func _mark_the_rest() -> void:
	var marked := {}
	for clip: Clip in _clips.values():
		if not clip.player or Engine.is_editor_hint() or marked.has([clip.player, clip.sprite]):
			continue
		marked[[clip.player, clip.sprite]] = true
		for timeline in clip.player.get_animation_list():
			var animation := clip.player.get_animation(timeline)
			var known := _held.any(func(retiming: Retiming) -> bool: return retiming.id[0] == animation)
			if not known and timeline != "RESET" and not _picture_tracks(clip.player, _original(animation), clip.sprite).is_empty():
				_hold(animation, "", [], Timeline.unknown.bind(_original(animation), _mark_path(clip.player)))


# This runs for every character on every update, so it only asks whether anything has changed.
# It does that by typed method calls, which are several times quicker than properties.
func _physics_process(_delta: float) -> void:
	if _stale or not is_same(_sprite.get_meta(MARK, false), _seen):
		_follow()
	if _plain:
		_due = _due or _plain.is_flipped_h() != _flip_h or _plain.is_flipped_v() != _flip_v
	elif _animated:
		_due = _due or _animated.is_flipped_h() != _flip_h or _animated.is_flipped_v() != _flip_v
	for i in _watched.size():
		if _watched[i].get_transform() != _watched_was[i]:
			_due = true
	for i in _gates.size():
		if _gates[i].is_shape_owner_disabled(_gate_owners[i]) != _gates_were[i]:
			_due = true
	# Hitsmith's active frames win over code that switches an attack's area off.
	if _due or (_striker and not _striker.is_monitoring()):
		_fill()
	if _outlined:
		queue_redraw()


func _on_picture_changed() -> void:
	_stale = true


func _follow() -> void:
	_stale = false
	_seen = _sprite.get_meta(MARK, false)
	var clip: Clip = _clips.get(_seen.key) if _seen is Mark else null
	var index := clip.frame_at(_seen.frame) if clip else -1
	for other in _self_timed:
		if (index < 0 or (not clip.sprite.visible and other.sprite.visible)) and other.frame_at(0) >= 0:
			clip = other
			index = other.frame_at(0)
	clip = clip if index >= 0 else null
	var goes_on := clip == _clip and index >= frame
	var first := frame + 1 if goes_on else 0
	if not goes_on:
		_struck.clear()
		animation_name = clip.data["name"] if clip else ""
		_plain = clip.sprite as Sprite2D if clip else null
		_animated = clip.sprite as AnimatedSprite2D if clip else null
	var striking := clip.poses[index].hit if clip else 0
	# A new hit gets other shapes, so that an area which is still touched is entered again.
	if striking != 0 and (striking != _striking or (not goes_on and not clip.data["loop"])):
		_bank = 1 - _bank
		_due = true
	if clip != _clip or (clip and (clip.reshapes or clip.poses[index].boxes != clip.poses[frame].boxes or clip.on_sprite(index) != _placing)):
		_due = true
	_clip = clip
	_striking = striking
	frame = index
	for passed in range(first, index + 1):
		for event_name in clip.poses[passed].events:
			event.emit(event_name)


func _fill() -> void:
	_due = false
	_striker = null
	_watched.clear()
	_watched_was.clear()
	_gates.clear()
	_gate_owners.clear()
	_gates_were.clear()
	if not _clip:
		for feed in _feeds:
			feed.stand_down()
		return
	var sprite := _clip.sprite
	var fits := _clip.poses[frame].fits
	_flip_h = sprite.flip_h
	_flip_v = sprite.flip_v
	_placing = _clip.on_sprite(frame)
	var placing := sprite.get_global_transform() * _placing
	for i in _feeds.size():
		var feed := _feeds[i]
		var open := true
		if feed.gated and not _clip.switched.has(i):
			open = feed.owners.is_empty()
			for id in feed.owners:
				_gates.append(feed.area)
				_gate_owners.append(id)
				_gates_were.append(feed.area.is_shape_owner_disabled(id))
				open = open or not _gates_were[-1]
		feed.fill(fits[i] if open else [], placing, _bank)
		if fits[i]:
			_striker = _striker if feed.gated else feed.area
			for node in feed.nodes_up_to(sprite):
				_watched.append(node)
				_watched_was.append(node.get_transform())


# A part of the character may be freed while the rest lives on, as a hurt area often is at death.
func _on_part_leaving() -> void:
	set_physics_process(false)
	_resume.call_deferred()


func _resume() -> void:
	if _export:
		_reload(false)


# In the editor nothing is retimed, so the frame is found from the picture and the player's place.
func _process(_delta: float) -> void:
	_clip = null
	for clip: Clip in _clips.values():
		var index := clip.preview() if is_instance_valid(clip.sprite) else -1
		if index >= 0 and (not _clip or (is_instance_valid(clip.player) and clip.player.assigned_animation == clip.timeline)):
			_clip = clip
			frame = index
	queue_redraw()


func _draw() -> void:
	if not _clip or not (_outlined or Engine.is_editor_hint()):
		return
	var placing := global_transform.affine_inverse() * _clip.sprite.global_transform * _clip.on_sprite(frame)
	for box: Dictionary in _now()["boxes"]:
		var fit := Fit.new(box)
		draw_set_transform_matrix(placing * fit.centre)
		fit.sized(fit.new_shape()).draw(get_canvas_item(), Color(COLOURS.get(box["kind"], Color(0.4, 0.85, 0.5)), 0.35))


## A box as a collision shape.
class Fit:
	var centre: Transform2D
	var is_round: bool
	## A round one's is its radius and its height.
	var size: Vector2

	func _init(box: Dictionary) -> void:
		is_round = box["radius"] > 0
		var along := Vector2(box["x2"] - box["x1"], box["y2"] - box["y1"]) if is_round else Vector2.ZERO
		centre = Transform2D(along.angle() + PI / 2 if along else 0.0, Vector2(box["x"] + box["w"] / 2, box["y"] + box["h"] / 2))
		size = Vector2(box["radius"] - INSET, along.length() + 2 * (box["radius"] - INSET)) if is_round else Vector2(box["w"] - 2 * INSET, box["h"] - 2 * INSET)

	func new_shape() -> Shape2D:
		return CapsuleShape2D.new() as Shape2D if is_round else RectangleShape2D.new() as Shape2D

	func sized(shape: Shape2D) -> Shape2D:
		if is_round:
			shape.radius = size.x
			shape.height = size.y
		else:
			shape.size = size
		return shape


## One frame, made ready once for all instances.
class Pose:
	var hit := 0
	## It is the same for frames that have the same boxes.
	var boxes: int
	var picture: int
	var size: Vector2
	var events: PackedStringArray
	## For each area, its boxes.
	var fits: Array[Array] = []

	func _init(data: Dictionary, drawing: Dictionary, areas: int) -> void:
		picture = int(drawing["picture"])
		size = Vector2(drawing["width"], drawing["height"])
		events = PackedStringArray(data["events"])
		boxes = data["boxes"].hash()
		for area in areas:
			fits.append(data["boxes"].filter(func(box: Dictionary) -> bool: return box["area"] == area).map(func(box: Dictionary) -> Fit: return Fit.new(box)))
		for box: Dictionary in data["boxes"]:
			hit = int(box["hit"]) if hit == 0 else hit


## One fighter's data, which all of its instances share. A debug build watches the file.
class Export:
	signal changed

	const POLL_MSEC := 250

	var json: JSON
	var data: Dictionary
	var users := 0
	var edition := 0
	var _digest := ""
	var _due := 0
	var _warned := {}
	var _poses := {}

	func _init(source: JSON, tree: SceneTree) -> void:
		json = source
		data = json.data if json.data is Dictionary else {}
		if OS.is_debug_build():
			_poll()
			tree.process_frame.connect(_poll)

	func usable() -> bool:
		return data.get("format") is float and data["format"] == FORMAT

	func poses(clip: Dictionary) -> Array[Pose]:
		if not _poses.has(clip["key"]):
			var made: Array[Pose] = []
			for one: Dictionary in clip["frames"]:
				made.append(Pose.new(one, clip["drawings"][one["drawing"]], data["areas"].size()))
			_poses[clip["key"]] = made
		return _poses[clip["key"]]

	func warn(text: String) -> void:
		if not _warned.has(text) and not Engine.is_editor_hint():
			_warned[text] = true
			push_warning("Hitsmith, %s: %s" % [json.resource_path, text])

	func _poll() -> void:
		if Time.get_ticks_msec() < _due or not FileAccess.file_exists(json.resource_path):
			return
		_due = Time.get_ticks_msec() + POLL_MSEC
		var text := FileAccess.get_file_as_string(json.resource_path)
		var parser := JSON.new()
		# A file that is only half written does not parse.
		if text.md5_text() != _digest and parser.parse(text) == OK and parser.data is Dictionary:
			_digest = text.md5_text()
			data = parser.data
			edition += 1
			_poses.clear()
			changed.emit()


## What an animation writes to the sprite's metadata. It is an object, since an AnimationTree would blend a number.
class Mark:
	var key: String
	var frame: int

	func _init(clip_key: String, index: int) -> void:
		key = clip_key
		frame = index


## One of Hitsmith's animations, as this character has it.
class Clip:
	var data: Dictionary
	var poses: Array[Pose]
	var sprite: Node2D
	var tick: float
	var player: AnimationPlayer
	var timeline := ""
	## Where each drawing starts in the player's own animation, and where the last ends.
	var bounds := PackedFloat64Array()
	## The SpriteFrames animation that sets the pace, if no track sets the frame.
	var sequence := &""
	## By index, the areas whose shapes its tracks switch.
	var switched := {}
	## Whether its tracks give one of those a new shape, which must then be taken away again.
	var reshapes := false
	## Each frame's drawing and ticks.
	var holds := []
	## For each frame of the retimed SpriteFrames, the first of Hitsmith's frames that it shows.
	var _firsts: Array[int] = []
	var _checks_frame: bool

	func _init(animation: Dictionary, ready: Array[Pose], shown_by: Node2D, tick_rate: float) -> void:
		data = animation
		poses = ready
		_checks_frame = data["checksFrame"]
		sprite = shown_by
		tick = 1.0 / tick_rate
		for one: Dictionary in data["frames"]:
			# A box that is switched in the middle of a picture splits its frame in Hitsmith, but not in the SpriteFrames.
			if holds.is_empty() or poses[holds.size() - 1].picture != poses[holds.size()].picture or holds[-1][0] == one["drawing"]:
				_firsts.append(holds.size())
			holds.append([one["drawing"], one["ticks"]])

	func starts(speed: float) -> PackedFloat64Array:
		var times := PackedFloat64Array([0.0])
		for drawing: Dictionary in data["drawings"]:
			times.append(times[-1] + drawing["seconds"] * speed)
		return times

	## The frame that is on screen, which is the marked one if the sprite agrees; -1 if the sprite shows something else.
	func frame_at(marked: int) -> int:
		if sequence == &"":
			var index := mini(marked, holds.size() - 1)
			return index if not _checks_frame or sprite.frame == poses[index].picture else -1
		if sprite.animation != sequence:
			return -1
		var shown: int = sprite.frame
		var last := _firsts[shown + 1] - 1 if shown + 1 < _firsts.size() else holds.size() - 1
		return clampi(marked, _firsts[shown], last) if shown < _firsts.size() else last

	func preview() -> int:
		if is_instance_valid(player) and player.assigned_animation == timeline:
			var drawing := clampi(bounds.bsearch(player.current_animation_position + 2 * EARLY) - 1, 0, bounds.size() - 2)
			return holds.map(func(hold: Array) -> int: return int(hold[0])).find(drawing)
		return poses.map(func(pose: Pose) -> int: return pose.picture).find(sprite.frame) if (sprite.animation == sequence if sequence != &"" else _checks_frame) else -1

	## From a frame's pixels to the sprite's own coordinates.
	func on_sprite(index: int) -> Transform2D:
		var size := poses[index].size
		var flip := Vector2(-1 if sprite.flip_h else 1, -1 if sprite.flip_v else 1)
		var middle: Vector2 = sprite.offset if sprite.centered else sprite.offset + size / 2
		return Transform2D(Vector2(flip.x, 0), Vector2(0, flip.y), middle - flip * size / 2)

	func retimed_frames(original: SpriteFrames, sequence_name: String, speed: float) -> SpriteFrames:
		var made := SpriteFrames.new()
		var rate := original.get_animation_speed(sequence_name) * speed
		for i in _firsts.size():
			var seconds := -EARLY if i == 0 else 0.0
			# A loop gets most of that time back at its end, so that it does not run ahead.
			seconds += 0.9 * EARLY if i == _firsts.size() - 1 else 0.0
			for index in range(_firsts[i], _firsts[i + 1] if i + 1 < _firsts.size() else holds.size()):
				seconds += holds[index][1] * tick
			made.add_frame(&"default", original.get_frame_texture(sequence_name, poses[_firsts[i]].picture), seconds * rate)
		# A player's animation may end before the sprite's does.
		for picture in range(data["drawings"].map(func(drawing: Dictionary) -> int: return int(drawing["picture"])).max() + 1, original.get_frame_count(sequence_name)):
			made.add_frame(&"default", original.get_frame_texture(sequence_name, picture), original.get_frame_duration(sequence_name, picture))
		return made


## Makes a player's animation with Hitsmith's holds. Every key stays on the drawing that it was on.
class Timeline:
	var _original: Animation
	var _starts: PackedFloat64Array
	var _clip: Clip
	var _tick: float
	var _times := PackedFloat64Array([0.0])
	var _changed := false

	func _init(original: Animation, starts: PackedFloat64Array, clip: Clip, speed: float) -> void:
		_original = original
		_starts = starts
		_clip = clip
		_tick = clip.tick * speed
		for index in clip.holds.size():
			_times.append(_times[-1] + clip.holds[index][1] * _tick)
			_changed = _changed or clip.holds[index][0] != index or index + 1 >= starts.size() or absf(_times[-1] - starts[index + 1]) > _tick

	## The times at which the picture changes, and the end.
	static func changes(animation: Animation, pictures: Array) -> PackedFloat64Array:
		var times := PackedFloat64Array()
		var keys := {}
		for track: int in pictures:
			var slides := animation.value_track_get_update_mode(track) != Animation.UPDATE_DISCRETE and animation.track_get_key_value(track, 0) is int
			var before: Variant = null
			for step in int(animation.length * 240) if slides else animation.track_get_key_count(track):
				var time := step / 240.0 if slides else animation.track_get_key_time(track, step)
				var value: Variant = animation.value_track_interpolate(track, time + EARLY)
				if time < animation.length - EARLY and not (slides and value == before):
					keys[roundi(time / EARLY)] = time
				before = value
		times.append_array(keys.values())
		times.sort()
		times.append(animation.length)
		return times

	static func unknown(original: Animation, mark_path: NodePath) -> Animation:
		var made: Animation = original.duplicate()
		made.track_insert_key(_mark_track(made, mark_path), 0, Mark.new("", 0))
		return made

	static func _mark_track(animation: Animation, path: NodePath) -> int:
		var track := animation.add_track(Animation.TYPE_VALUE)
		animation.track_set_path(track, path)
		animation.value_track_set_update_mode(track, Animation.UPDATE_DISCRETE)
		return track

	func fits(length: float, frame_track: int) -> bool:
		var drawings: Array = _clip.data["drawings"]
		if not _clip.data["fromScene"]:
			return _starts.size() == drawings.size() + 1
		return absf(_original.length - length) < 2 * EARLY and (frame_track < 0 or not _clip.data["checksFrame"] or range(drawings.size()).all(func(drawing: int) -> bool:
			return _middle(frame_track, drawing) == drawings[drawing]["picture"]))

	func _middle(track: int, drawing: int) -> Variant:
		# A frame that slides between keys changes on the first tick after its time, so a short one is looked at early.
		return _original.value_track_interpolate(track, _starts[drawing] + minf(2 * EARLY, (_starts[drawing + 1] - _starts[drawing]) / 2))

	func _start(index: int) -> float:
		return maxf(0, _times[index] - EARLY)

	## switches has, by track, the area whose monitoring it keys. Those follow the boxes now.
	func retimed(pictures: Array, switches: Dictionary, mark_path: NodePath) -> Animation:
		var made: Animation = _original.duplicate()
		# A thousandth of a second on every turn would make a loop run ahead.
		made.length = _times[-1] + _original.length - _starts[-1] - EARLY / 10 if _original.length > _starts[-1] + 2 * EARLY else _times[-1] - EARLY / 10
		for track in made.get_track_count():
			while made.track_get_key_count(track) > 0:
				made.track_remove_key(track, made.track_get_key_count(track) - 1)
			if track in pictures or track in switches:
				made.value_track_set_update_mode(track, Animation.UPDATE_DISCRETE)
				for index in _clip.holds.size():
					var boxed: bool = _clip.data["frames"][index]["boxes"].any(func(box: Dictionary) -> bool: return box["area"] == switches.get(track, -2))
					made.track_insert_key(track, _start(index), boxed if track in switches else _middle(track, _clip.holds[index][0]))
			elif _changed and _slides(track):
				_sample(made, track)
			else:
				_move_keys(made, track)
		if not mark_path.is_empty():
			var track := _mark_track(made, mark_path)
			for index in _clip.holds.size():
				made.track_insert_key(track, _start(index), Mark.new(_clip.data["key"], index))
		return made

	func _slides(track: int) -> bool:
		return _original.track_get_type(track) == Animation.TYPE_VALUE and _original.track_get_key_count(track) > 1 \
				and _original.value_track_get_update_mode(track) != Animation.UPDATE_DISCRETE \
				and _original.track_get_interpolation_type(track) != Animation.INTERPOLATION_NEAREST \
				and not typeof(_original.track_get_key_value(track, 0)) in [TYPE_BOOL, TYPE_OBJECT, TYPE_NIL, TYPE_STRING, TYPE_STRING_NAME]

	func _sample(made: Animation, track: int) -> void:
		for index in _clip.holds.size():
			var drawing := int(_clip.holds[index][0])
			for passed in int(_clip.holds[index][1]):
				var time := lerpf(_starts[drawing], _starts[drawing + 1], passed / _clip.holds[index][1])
				made.track_insert_key(track, _times[index] + passed * _tick, _original.value_track_interpolate(track, time))
		made.track_insert_key(track, made.length, _original.value_track_interpolate(track, _starts[int(_clip.holds[-1][0]) + 1]))

	func _move_keys(made: Animation, track: int) -> void:
		var order := _clip.holds.map(func(hold: Array) -> int: return int(hold[0]))
		var is_value := _original.track_get_type(track) == Animation.TYPE_VALUE
		for key in _original.track_get_key_count(track):
			var time := _original.track_get_key_time(track, key)
			# A key is on the drawing that shows when the first tick passes it.
			var drawing := _starts.bsearch(maxf(time, ceilf(time / _tick - 0.1) * _tick) + 2 * EARLY) - 1
			var places := range(order.size()).filter(func(index: int) -> bool: return order[index] == drawing and (index == 0 or order[index - 1] != drawing))
			var moved := places.map(func(index: int) -> float:
				return _start(index) + maxf(0, time - _starts[drawing]) * (_times[index + 1] - _times[index]) / (_starts[drawing + 1] - _starts[drawing]))
			if drawing < 0:
				moved = [time]
			elif drawing >= _starts.size() - 1:
				moved = [_times[-1] + maxf(0, time - _starts[-1]) - EARLY / 10]
			elif places.is_empty() and not is_value:
				# A call on a drawing that was removed is still made, as the next drawing begins.
				var later := order.filter(func(other: int) -> bool: return other > drawing)
				moved = [_start(order.find(later.min()) if later else order.size()) + (key + 1) * EARLY / 40]
			for at: float in moved:
				made.track_insert_key(track, at, _original.track_get_key_value(track, key), _original.track_get_key_transition(track, key))
		for index in order.size() if is_value and _original.track_get_key_count(track) > 0 else 0:
			# After a jump to another drawing, a property is set to what it was there.
			if order[index] != (order[index - 1] + 1 if index > 0 else 0) and _starts[order[index]] + 2 * EARLY >= _original.track_get_key_time(track, 0):
				made.track_insert_key(track, _start(index), _middle(track, order[index]))


## An Animation, or one animation of a SpriteFrames, while it has Hitsmith's holds.
class Retiming:
	var id: Array
	var original: Resource
	var holds := []
	var by: Export
	var edition := 0
	var users := 0

	func _init(resource: Resource, sequence: String) -> void:
		id = [resource, sequence]
		original = resource.duplicate()

	## Returns whether it has been put back.
	func release() -> bool:
		users -= 1
		if users == 0:
			become(original)
		return users == 0

	func become(other: Resource) -> void:
		var own: Resource = id[0]
		own.set_block_signals(true)
		if own is Animation:
			while own.get_track_count() > 0:
				own.remove_track(0)
			own.length = other.length
			for track: int in other.get_track_count():
				other.copy_track(track, own)
				if other.track_get_type(track) == Animation.TYPE_AUDIO:
					own.audio_track_set_use_blend(track, other.audio_track_is_use_blend(track))
		else:
			var from: String = id[1] if other == original else "default"
			own.clear(id[1])
			for index: int in other.get_frame_count(from):
				own.add_frame(id[1], other.get_frame_texture(from, index), other.get_frame_duration(from, index))
		own.set_block_signals(false)
		own.emit_changed()


## One of an area's shapes. A box keeps its slot from frame to frame, so that what it touches is not entered again.
class Slot:
	var id: int
	var shape: Shape2D
	var size := Vector2.ZERO
	var place := Transform2D()
	var live := true
	var filled := 0


## Fills one area with boxes, in place of its own shapes.
class Feed:
	var area: Area2D
	var kind: String
	var made: bool
	## The shape nodes that it stands in for.
	var own: Array[Node] = []
	var keyed_switches := {}
	## Whether the game may switch the area off by its own shapes, such as for a spell of invulnerability. It may not an attack's.
	var gated: bool
	## The area's ids for those shapes.
	var owners: Array[int] = []

	var _link: Node
	var _strikes: bool
	var _between := {}
	var _taken := {}
	var _slots := {}
	var _all: Array[Slot] = []
	var _filled := 0
	var _forced: Array[String] = []

	func _init(link: Node, fed: Area2D, wanted: Dictionary, is_made: bool) -> void:
		_link = link
		area = fed
		made = is_made
		kind = wanted["kind"]
		_strikes = kind == "hitboxes"
		gated = wanted["gated"]
		var named: Array = wanted["shapes"].filter(func(shape: String) -> bool: return area.has_node(shape))
		for id in area.get_shape_owners():
			var node := area.shape_owner_get_owner(id) as Node2D
			if (node is CollisionShape2D or node is CollisionPolygon2D) and (named.is_empty() or String(node.name) in named):
				own.append(node)
				owners.append(id)

	## The nodes whose moving would take the boxes off a sprite's pixels.
	func nodes_up_to(sprite: Node2D) -> Array[Node2D]:
		if not _between.has(sprite):
			var nodes: Array[Node2D] = []
			for node: Node in [sprite, area]:
				while node is Node2D and (node == sprite or node == area or not (node.is_ancestor_of(sprite) and node.is_ancestor_of(area))):
					nodes.append(node)
					node = node.get_parent()
			_between[sprite] = nodes
		return _between[sprite]

	func whole() -> bool:
		return is_instance_valid(area) and area.is_inside_tree() and range(own.size()).all(func(i: int) -> bool: return is_instance_valid(own[i]) and own[i].get_parent() == area)

	## placing leads from the frame's pixels to global coordinates.
	func fill(fits: Array, placing: Transform2D, bank: int) -> void:
		for id in owners:
			if area.shape_owner_get_shape_count(id) > 0:
				_take(id)
		_filled += 1
		if fits:
			var local := area.get_global_transform().affine_inverse() * placing
			var next := Vector2i(0, 1)
			for fit: Fit in fits:
				var key := (next.y if fit.is_round else next.x) * 2 + (bank if _strikes else 0)
				next[int(fit.is_round)] += 2
				_place(_slots[key] if _slots.has(key) else _new_slot(key, fit), fit, local * fit.centre)
			if not gated and (not area.monitoring or (not area.monitorable and keyed_switches.has("monitorable"))):
				_force()
		elif _forced:
			_unforce()
		_switch_off_the_rest()

	## For an animation that Hitsmith does not know.
	func stand_down() -> void:
		_filled += 1
		_switch_off_the_rest()
		_unforce()
		_give_back()

	func _new_slot(key: int, fit: Fit) -> Slot:
		var slot := Slot.new()
		slot.id = area.create_shape_owner(_link)
		slot.shape = fit.new_shape()
		area.shape_owner_add_shape(slot.id, slot.shape)
		_slots[key] = slot
		_all.append(slot)
		return slot

	func _place(slot: Slot, fit: Fit, place: Transform2D) -> void:
		slot.filled = _filled
		if slot.size != fit.size:
			slot.size = fit.size
			fit.sized(slot.shape)
		if not slot.place.is_equal_approx(place):
			slot.place = place
			area.shape_owner_set_transform(slot.id, place)
		if not slot.live:
			slot.live = true
			area.shape_owner_set_disabled(slot.id, false)

	func _switch_off_the_rest() -> void:
		for slot in _all:
			if slot.live and slot.filled != _filled:
				slot.live = false
				area.shape_owner_set_disabled(slot.id, true)

	# The node keeps its shape, since the game's code and tracks may use it. Only the physics loses it.
	func _take(id: int) -> void:
		var node: Node2D = area.shape_owner_get_owner(id)
		var shapes := range(area.shape_owner_get_shape_count(id)).map(func(index: int) -> Shape2D: return area.shape_owner_get_shape(id, index))
		_taken[id] = [shapes, _taken[id][1] if _taken.has(id) else node.self_modulate]
		node.self_modulate.a = 0
		area.shape_owner_clear_shapes(id)

	func _give_back() -> void:
		for id: int in _taken:
			var node: Node2D = area.shape_owner_get_owner(id) if id in area.get_shape_owners() else null
			if node:
				node.self_modulate = _taken[id][1]
				for shape: Shape2D in _taken[id][0] if area.shape_owner_get_shape_count(id) == 0 else []:
					area.shape_owner_add_shape(id, shape)
		_taken.clear()

	func _force() -> void:
		for property: String in ["monitorable", "monitoring"]:
			if not area.get(property) and (property == "monitoring" or keyed_switches.has(property) or not area.monitoring):
				_forced.append(property)
				area.set(property, true)

	func _unforce() -> void:
		for property in _forced:
			area.set(property, false)
		_forced.clear()

	func leave() -> void:
		if not is_instance_valid(area):
			return
		if area.area_entered.is_connected(_link._on_touched):
			area.area_entered.disconnect(_link._on_touched)
		if made:
			area.queue_free()
			return
		for slot in _all:
			area.remove_shape_owner(slot.id)
		_give_back()
		for property in _forced:
			area.set_deferred(property, false)
