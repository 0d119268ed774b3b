## Copies an AnimationPlayer's animation and gives the copy Hitsmith's frame durations. Every key stays on the drawing that it was on.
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
		# An interpolated frame track changes on the first tick after a drawing's start, so
		# sample just after the start, and sooner for a very short drawing.
		return _original.value_track_interpolate(track, _starts[drawing] + minf(2 * EARLY, (_starts[drawing + 1] - _starts[drawing]) / 2))

	func _start(index: int) -> float:
		return maxf(0, _times[index] - EARLY)

	## Returns the retimed copy. switches maps each monitoring or monitorable track to its area,
	## and such a track is rewritten to be on whenever the area has boxes.
	func retimed(pictures: Array, switches: Dictionary, mark_path: NodePath) -> Animation:
		var made: Animation = _original.duplicate()
		# The length is cut by only a tenth of EARLY, because losing a millisecond on every repeat would make a loop run ahead.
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


## An Animation, or one animation of a SpriteFrames, while it has Hitsmith's frame durations.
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

	## Removes one user. Returns true if that was the last user, and the original animation has been restored.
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
