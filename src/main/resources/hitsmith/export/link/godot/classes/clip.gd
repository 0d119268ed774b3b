## The value that an animation writes to the sprite's metadata to say which frame is playing.
## It is an object, since an AnimationTree would blend a number.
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
	## The indexes of the areas whose shapes this animation's tracks enable or disable.
	var switched := {}
	## Whether this animation's tracks assign a new shape to a shape node. The link must then remove that shape from the area again.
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

	## The index of the frame on screen, found by checking the marked frame against the sprite. Returns -1 if the sprite shows something else.
	func frame_at(marked: int) -> int:
		if sequence == &"":
			var index := mini(marked, holds.size() - 1)
			return index if not _checks_frame or sprite.frame == poses[index].picture else -1
		if sprite.animation != sequence:
			return -1
		var shown: int = sprite.frame
		var last := _firsts[shown + 1] - 1 if shown + 1 < _firsts.size() else holds.size() - 1
		return clampi(marked, _firsts[shown], last) if shown < _firsts.size() else last

	func paused() -> bool:
		if sequence != &"":
			return not sprite.is_playing() and sprite.frame_progress < 1
		return player.assigned_animation == timeline and not player.is_playing() and player.current_animation_position < player.current_animation_length - EARLY

	func preview() -> int:
		if is_instance_valid(player) and player.assigned_animation == timeline:
			var drawing := clampi(bounds.bsearch(player.current_animation_position + 2 * EARLY) - 1, 0, bounds.size() - 2)
			return holds.map(func(hold: Array) -> int: return int(hold[0])).find(drawing)
		return poses.map(func(pose: Pose) -> int: return pose.picture).find(sprite.frame) if (sprite.animation == sequence if sequence != &"" else _checks_frame) else -1

	## How far a frame's offset moves the sprite's picture, which may be flipped.
	func shift(index: int) -> Vector2:
		return poses[index].offset * Vector2(-1 if sprite.flip_h else 1, -1 if sprite.flip_v else 1)

	## The transform from a frame's pixels to the sprite's own coordinates, once the picture has been shifted.
	func on_sprite(index: int) -> Transform2D:
		var size := poses[index].size
		var flip := Vector2(-1 if sprite.flip_h else 1, -1 if sprite.flip_v else 1)
		var middle: Vector2 = sprite.offset if sprite.centered else sprite.offset + size / 2
		return Transform2D(Vector2(flip.x, 0), Vector2(0, flip.y), middle - flip * size / 2 - shift(index))

	func retimed_frames(original: SpriteFrames, sequence_name: String, speed: float) -> SpriteFrames:
		var made := SpriteFrames.new()
		var rate := original.get_animation_speed(sequence_name) * speed
		for i in _firsts.size():
			var seconds := -EARLY if i == 0 else 0.0
			# The last frame gets back most of the time taken from the first, so that a loop does not run ahead.
			seconds += 0.9 * EARLY if i == _firsts.size() - 1 else 0.0
			for index in range(_firsts[i], _firsts[i + 1] if i + 1 < _firsts.size() else holds.size()):
				seconds += holds[index][1] * tick
			made.add_frame(&"default", original.get_frame_texture(sequence_name, poses[_firsts[i]].picture), seconds * rate)
		# A player's animation may end before the sprite's does.
		for picture in range(data["drawings"].map(func(drawing: Dictionary) -> int: return int(drawing["picture"])).max() + 1, original.get_frame_count(sequence_name)):
			made.add_frame(&"default", original.get_frame_texture(sequence_name, picture), original.get_frame_duration(sequence_name, picture))
		return made
