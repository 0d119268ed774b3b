## A box as a collision shape.
class Fit:
	var centre: Transform2D
	var is_round: bool
	## The width and height of a rectangle, or the radius and height of a capsule.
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
	## A hash of the frame's boxes, so that frames with the same boxes are quick to recognise.
	var boxes: int
	var picture: int
	var size: Vector2
	var offset: Vector2
	var events: PackedStringArray
	## For each area, its boxes.
	var fits: Array[Array] = []
	## For each area, whether its boxes are still those that were read from the scene.
	var as_read: Array[bool] = []

	func _init(data: Dictionary, drawing: Dictionary, areas: int) -> void:
		picture = int(drawing["picture"])
		size = Vector2(drawing["width"], drawing["height"])
		offset = Vector2(data.get("offsetX", 0), data.get("offsetY", 0))
		events = PackedStringArray(data["events"])
		boxes = data["boxes"].hash()
		for area in areas:
			fits.append(data["boxes"].filter(func(box: Dictionary) -> bool: return box["area"] == area).map(func(box: Dictionary) -> Fit: return Fit.new(box)))
			as_read.append(data["boxes"].all(func(box: Dictionary) -> bool: return box["area"] != area or box["asRead"]))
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
