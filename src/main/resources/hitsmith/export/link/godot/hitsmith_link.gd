@tool
class_name HitsmithLink
extends Node2D
## Gives a character of your own the boxes and the timing that you set in Hitsmith.
##
## Put an instance of NAME_boxes.tscn under the character's root. Your code goes on playing the animations.
## This node follows the picture that is shown, and fills your own areas with its boxes.
## The node changes your animations and areas only in memory, and restores them when it is removed.

## Emitted when a frame that has this event begins.
signal event(event_name: String)
## Emitted when a hitbox touches another character's area. Each hit of an attack reports an area once each time the attack plays.
signal hit(area: Area2D)
## Emitted when the running game has loaded a new export.
signal reloaded

const FORMAT := 1
# An animation tells the sprite which frame it is on, through this entry of the sprite's metadata.
const MARK := &"hitsmith_frame"
# In seconds. Keys are placed this much early, because rounding can make a key that falls exactly on a tick play one update late.
const EARLY := 0.001
# In pixels. Shapes are shrunk by this much on each side, because Godot counts touching edges as an overlap and Hitsmith does not.
const INSET := 0.02
const PICTURE_PROPERTIES: Array[String] = ["frame", "frame_coords", "texture", "region_rect", "animation"]
const COLOURS := {"hitboxes": Color(1, 0.3, 0.3), "hurtboxes": Color(0.24, 0.61, 1)}

## The fighter's boxes.json.
@export var source: JSON
## The Sprite2D or AnimatedSprite2D that shows the character.
## If this path or one below is empty, the link searches the character for a suitable node.
@export_node_path("Sprite2D", "AnimatedSprite2D") var sprite_path: NodePath
## The player that has the character's animations, if it has one. An AnimationTree may drive it.
@export_node_path("AnimationPlayer") var player_path: NodePath
@export_node_path("Area2D") var hit_area_path: NodePath
@export_node_path("Area2D") var hurt_area_path: NodePath
## If the character has no hit area or hurt area, the link creates one.
## A created hurt area uses this as its collision layer, and a created hit area uses it as its mask.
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
var _striker: Feed
var _was_on := false
var _called_off := false
var _began := 0
var _placing := Transform2D()
var _gates: Array[Area2D] = []
var _gate_owners: Array[int] = []
var _gates_were: Array[bool] = []
var _struck := {}
var _striking := 0
var _bank := 0
var _outlined := false
var _has_offsets := false
var _shifted: Node2D
var _unshifted := Vector2.ZERO
var _shifted_to := Vector2.ZERO


## The hit that the active hitboxes deal, with its id, damage, fields and other numbers. Returns an empty Dictionary while no hitbox is active.
func current_hit() -> Dictionary:
	for one: Dictionary in _clip.data["hits"] if _clip and not _called_off else []:
		if one["id"] == _striking:
			var found := one.duplicate()
			found["fields"] = {}
			for field: Dictionary in one["fields"]:
				found["fields"][field["key"]] = field["value"]
			for key: String in found:
				found[key] = int(found[key]) if found[key] is float else found[key]
			return found
	return {}


## Whether the current hit has already struck the target during this play of the animation.
## The call records the target as struck, so only the first call returns false.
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
## Pass a part, such as "head", to get only the boxes with that name.
func boxes(kind: String, part := "") -> Array[Rect2]:
	var found: Array[Rect2] = []
	for box: Dictionary in _now().get("boxes", []):
		if box["kind"] == kind and part in ["", box.get("name", "")]:
			found.append(_clip.sprite.global_transform * _clip.on_sprite(frame) * Rect2(box["x"], box["y"], box["w"], box["h"]))
	return found


## The Area2D that holds a kind of box: either your own area or one that the link created. Returns null if there is none.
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
	# Keep following the current animation, so that a reload does not let an attack strike the same target again.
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
			_export.warn("No exported animation matches one of the character's. In Hitsmith, give each animation the name that it has in the game.")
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
			# A shape's node is drawn again when it is resized, or is given another shape.
			if node is CollisionShape2D and not node.draw.is_connected(_on_reshaped):
				node.draw.connect(_on_reshaped)
	for node: Node in parts:
		node.tree_exiting.connect(_on_part_leaving)


func _leave_areas() -> void:
	for feed in _feeds:
		feed.leave()
	_feeds.clear()
	animation_name = ""


func _detach() -> void:
	_shift_picture(null, -1)
	_has_offsets = false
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
		if connection["callable"] in [_on_picture_changed, _on_reshaped, _on_part_leaving, _catch_up]:
			connection["signal"].disconnect(connection["callable"])


func _get_configuration_warnings() -> PackedStringArray:
	if not _export:
		return ["Give this node a fighter's boxes.json as its Source."]
	if not _export.usable():
		return ["The boxes.json has format %d, and this script reads format %d. Export it again from Hitsmith, and let the export replace the script." % [_export.data.get("format", 0), FORMAT]]
	var problems := PackedStringArray()
	for path: NodePath in [sprite_path, player_path, hit_area_path, hurt_area_path]:
		if not path.is_empty() and not has_node(path):
			problems.append("There is no node at %s. Put this node under the character's root, or choose the node in the Inspector." % path)
	if problems.is_empty() and not _sprite:
		problems.append("The character has no sprite. Put this node under the character's root, or choose the sprite in the Inspector.")
	return problems


func _node(path: NodePath, type: String, pattern: String) -> Node:
	if not path.is_empty():
		return get_node_or_null(path)
	for node in get_parent().find_children("*", type, true, false):
		if String(node.name).matchn(pattern) and not is_ancestor_of(node):
			return node
	return null


# An empty path in the data stands for the usual node, which was chosen in the Inspector or found by searching.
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
			feed.gone = feed.own.is_empty() and old.any(func(other: Feed) -> bool: return other.area == area and not other.own.is_empty())
		if feed:
			_feeds.append(feed)
	for feed: Feed in old:
		feed.leave()
	for feed in _feeds:
		if feed.kind == "hitboxes" and not feed.area.area_entered.is_connected(_on_touched):
			feed.area.area_entered.connect(_on_touched)


# An area that replaces a missing node is given layer 0, so that nothing collides with it.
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


# Finds one of Hitsmith's animations in the character, and gives it Hitsmith's frame durations.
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
		_export.warn("'%s' has other frames or timing than the export has, so it is left as it is. If you changed its scene while the game ran, start the game again. Otherwise export again." % data["name"])
	elif Engine.is_editor_hint() or jobs.all(func(job: Callable) -> bool: return job.call()):
		_clips[data["key"]] = clip
		_has_offsets = _has_offsets or clip.poses.any(func(pose: Pose) -> bool: return pose.offset != Vector2.ZERO)
		if clip.sequence != &"":
			_self_timed.append(clip)
		# An animation that has started by itself has passed its first key already.
		if clip.player and clip.player.assigned_animation == clip.timeline and not _sprite.has_meta(MARK) and not Engine.is_editor_hint():
			_sprite.set_meta(MARK, Mark.new(data["key"], 0))
	else:
		_export.warn("'%s' is shared with a character that has different frame durations, so Hitsmith leaves it unchanged. Make its AnimationLibrary or its SpriteFrames unique." % data["name"])


# A project that was made from images has no scene to refer to, so its animations are matched by name.
# Case, spaces and a library's prefix are ignored.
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


# Returns a Callable that retimes the AnimationPlayer's animation. The Callable is empty if the animation does not have the clip's frames.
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
			_feeds[index].keyed_unknown = not clip.data["fromScene"]
		for shape in _feeds[index].own:
			clip.reshapes = clip.reshapes or _track(player, original, shape, "shape") >= 0 or _track(player, original, shape, "polygon") >= 0
			if clip.reshapes or ["size", "radius", "height"].any(func(key: String) -> bool: return _track(player, original, shape, "shape:" + key) >= 0):
				_feeds[index].sizes.clear()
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


# Instances share their animations, so the first instance retimes an animation, and the last instance to leave restores it.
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


# Gives an empty mark to each animation that Hitsmith does not know. Otherwise the previous animation's boxes would stay on while it plays.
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
	if _striker and _striking != 0:
		_heed_the_game()
	if _due:
		_fill()
	if _outlined:
		queue_redraw()


# If the game switches an attack's area off just as a frame begins, it is following its old timing, so Hitsmith's active frames take priority.
# If the game switches the area off in the middle of a frame, or pauses the animation with the area off, the hit is cancelled, as for a parry.
func _heed_the_game() -> void:
	var is_on := _striker.is_on()
	var late := Engine.get_physics_frames() > _began + 1
	var silenced := not _striker.area.is_monitoring()
	if (late and (silenced or (_was_on and not is_on and not _striker.keyed_unknown))) or ((silenced or not is_on) and _clip.paused()):
		_called_off = true
	_was_on = is_on
	_due = _due or silenced or _called_off


func _on_picture_changed() -> void:
	# When a frame begins between two physics updates, update the boxes before the character's own physics code runs.
	if not _stale and not Engine.is_in_physics_frame() and is_physics_processing() and not get_tree().physics_frame.is_connected(_catch_up):
		get_tree().physics_frame.connect(_catch_up, CONNECT_ONE_SHOT)
	_stale = true
	if _outlined:
		queue_redraw()
	if _has_offsets:
		_shift_what_is_shown.call_deferred()


# The picture may change between two physics updates. Applying its offset now keeps it from being drawn in the wrong place until the next update.
func _shift_what_is_shown() -> void:
	if is_physics_processing():
		_shift_picture.callv(_shown())


# Adds a frame's offset to the sprite's own. If the game has set the offset since the last call, that value becomes the sprite's own offset.
func _shift_picture(clip: Clip, index: int) -> void:
	var sprite := clip.sprite if clip else null
	var kept: bool = is_instance_valid(_shifted) and _shifted.offset == _shifted_to
	if kept and _shifted != sprite:
		_shifted.offset = _unshifted
	if sprite:
		_unshifted = _unshifted if kept and _shifted == sprite else sprite.offset
		_shifted_to = _unshifted + clip.shift(index)
		if sprite.offset != _shifted_to:
			sprite.offset = _shifted_to
	_shifted = sprite


func _catch_up() -> void:
	if is_physics_processing() and can_process():
		_physics_process(0)


func _on_reshaped() -> void:
	_due = true


# The animation on screen and its frame, or null and -1.
func _shown() -> Array:
	var mark: Variant = _sprite.get_meta(MARK, false)
	var clip: Clip = _clips.get(mark.key) if mark is Mark else null
	var index := clip.frame_at(mark.frame) if clip else -1
	for other in _self_timed:
		if (index < 0 or (not clip.sprite.visible and other.sprite.visible)) and other.frame_at(0) >= 0:
			clip = other
			index = other.frame_at(0)
	return [clip if index >= 0 else null, index]


func _follow() -> void:
	_stale = false
	_seen = _sprite.get_meta(MARK, false)
	var shown := _shown()
	var clip: Clip = shown[0]
	var index: int = shown[1]
	if _has_offsets:
		_shift_picture(clip, index)
	var goes_on := clip == _clip and index >= frame
	var first := frame + 1 if goes_on else 0
	if not goes_on:
		_struck.clear()
		animation_name = clip.data["name"] if clip else ""
		_plain = clip.sprite as Sprite2D if clip else null
		_animated = clip.sprite as AnimatedSprite2D if clip else null
	var striking := clip.poses[index].hit if clip else 0
	# A new hit uses a second set of shapes, so that Godot reports area_entered again for an area that the previous hit was touching.
	if striking != 0 and (striking != _striking or (not goes_on and not clip.data["loop"])):
		_bank = 1 - _bank
		_called_off = false
		_due = true
	if clip != _clip or (clip and (clip.reshapes or clip.poses[index].boxes != clip.poses[frame].boxes or clip.on_sprite(index) != _placing)):
		_due = true
	_clip = clip
	_striking = striking
	_began = Engine.get_physics_frames() if index != frame or not goes_on else _began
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
	if _has_offsets:
		_shift_picture(_clip, frame)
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
		if feed.gated and _clip.poses[frame].as_read[i] and feed.is_reshaped():
			feed.stand_down()
			continue
		open = open and not feed.gone and (feed.gated or not _called_off)
		feed.fill(fits[i] if open else [], placing, _bank)
		if fits[i]:
			_striker = feed if open and not feed.gated else _striker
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


# In the editor nothing is retimed, so the frame is found from the sprite's picture and the AnimationPlayer's position.
func _process(_delta: float) -> void:
	_clip = null
	for clip: Clip in _clips.values():
		var index := clip.preview() if is_instance_valid(clip.sprite) else -1
		if index >= 0 and (not _clip or (is_instance_valid(clip.player) and clip.player.assigned_animation == clip.timeline)):
			_clip = clip
			frame = index
	queue_redraw()


func _draw() -> void:
	var shown := [_clip, frame] if Engine.is_editor_hint() or not is_physics_processing() else _shown()
	var clip: Clip = shown[0]
	if not clip or not (_outlined or Engine.is_editor_hint()):
		return
	var placing := global_transform.affine_inverse() * clip.sprite.global_transform * clip.on_sprite(shown[1])
	for box: Dictionary in clip.data["frames"][shown[1]]["boxes"]:
		var fit := Fit.new(box)
		draw_set_transform_matrix(placing * fit.centre)
		fit.sized(fit.new_shape()).draw(get_canvas_item(), Color(COLOURS.get(box["kind"], Color(0.4, 0.85, 0.5)), 0.35))


{{classes/data.gd}}


{{classes/clip.gd}}


{{classes/timeline.gd}}


{{classes/feed.gd}}
