## One of an area's shapes.
## A box keeps its slot from frame to frame, so that Godot does not report area_entered again for an area that the box is still touching.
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
	## The area's own shape nodes, which Hitsmith's boxes replace.
	var own: Array[Node] = []
	var keyed_switches := {}
	## Whether the game can switch the boxes off by disabling the area's own shapes, as for invulnerability. This is false for an attack's area.
	var gated: bool
	## The shape owner id of each of the area's own shape nodes.
	var owners: Array[int] = []
	## The original size of each of the area's own shapes. The list is empty if animation tracks resize the shapes.
	var sizes: Array[Vector2] = []
	## Whether the game has freed all of the area's own shape nodes.
	var gone := false
	## Whether animation tracks enable or disable the area's own shapes at times that Hitsmith has not read.
	var keyed_unknown := false

	var _link: Node
	var _strikes: bool
	var _between := {}
	var _taken := {}
	var _slots := {}
	var _all: Array[Slot] = []
	var _filled := 0
	var _live := 0
	var _bank := 0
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
				sizes.append(size_of(node))

	## The nodes between the sprite and the area, including both. If one of them moves, the boxes must be placed again.
	func nodes_up_to(sprite: Node2D) -> Array[Node2D]:
		if not _between.has(sprite):
			var nodes: Array[Node2D] = []
			for node: Node in [sprite, area]:
				while node is Node2D and (node == sprite or node == area or not (node.is_ancestor_of(sprite) and node.is_ancestor_of(area))):
					nodes.append(node)
					node = node.get_parent()
			_between[sprite] = nodes
		return _between[sprite]

	static func size_of(node: Node) -> Vector2:
		return node.shape.get_rect().size if node is CollisionShape2D and node.shape else Vector2.ZERO

	## Whether the game's code has resized one of its own shapes, as for a crouch.
	func is_reshaped() -> bool:
		for i in sizes.size():
			if size_of(own[i]) != sizes[i]:
				return true
		return false

	func is_on() -> bool:
		for id in owners:
			if not area.is_shape_owner_disabled(id):
				return true
		return owners.is_empty()

	func whole() -> bool:
		return is_instance_valid(area) and area.is_inside_tree() and range(own.size()).all(func(i: int) -> bool: return is_instance_valid(own[i]) and own[i].get_parent() == area)

	## Puts the boxes into the area. placing is the transform from the frame's pixels to global coordinates.
	func fill(fits: Array, placing: Transform2D, bank: int) -> void:
		for id in owners:
			if area.shape_owner_get_shape_count(id) > 0:
				_take(id)
		_filled += 1
		if fits:
			var local := area.get_global_transform().affine_inverse() * placing
			var kept := _keep_touching(fits, placing) if (fits.size() > 1 or _live > 1) and (_bank == bank or not _strikes) else {}
			for fit: Fit in kept:
				_place(kept[fit], fit, local * fit.centre)
			for fit: Fit in fits:
				if kept.has(fit):
					continue
				var key := int(fit.is_round) * 2 + (bank if _strikes else 0)
				while _slots.has(key) and _slots[key].filled == _filled:
					key += 4
				_place(_slots[key] if _slots.has(key) else _new_slot(key, fit), fit, local * fit.centre)
			if not gated and (not area.monitoring or (not area.monitorable and keyed_switches.has("monitorable"))):
				_force()
		elif _forced:
			_unforce()
		_bank = bank
		_live = fits.size()
		_switch_off_the_rest()

	# Godot reports an exit and a new entry when a touch passes from one shape to another, and that would be a second hit.
	# So a box takes the shape that was already touching what it now touches. Returns those boxes' slots.
	func _keep_touching(fits: Array, placing: Transform2D) -> Dictionary:
		var kept := {}
		# An area that monitors this one may be on no layer, so it is found through its connection to this area's tree_exiting signal.
		var others := area.tree_exiting.get_connections().map(func(connection: Dictionary) -> Object: return connection["callable"].get_object())
		others += (area.get_overlapping_areas() as Array) + (area.get_overlapping_bodies() as Array) if area.monitoring else []
		for other: Object in others:
			for slot: Slot in _all as Array if other is CollisionObject2D and not kept.values().any(_slot_touches.bind(other)) else []:
				for fit: Fit in fits if slot.live and not slot in kept.values() and _slot_touches(slot, other) else []:
					if not kept.has(fit) and fit.is_round == (slot.shape is CapsuleShape2D) and _touches(fit.sized(fit.new_shape()), placing * fit.centre, other):
						kept[fit] = slot
						break
		return kept

	func _slot_touches(slot: Slot, other: CollisionObject2D) -> bool:
		return _touches(slot.shape, area.global_transform * slot.place, other)

	static func _touches(shape: Shape2D, place: Transform2D, other: CollisionObject2D) -> bool:
		for id in other.get_shape_owners():
			for index in 0 if other.is_shape_owner_disabled(id) else other.shape_owner_get_shape_count(id):
				if shape.collide(place, other.shape_owner_get_shape(id, index), other.global_transform * other.shape_owner_get_transform(id)):
					return true
		return false

	## Switches Hitsmith's boxes off and restores the area's own shapes, as for an animation that Hitsmith does not know.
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

	# The node keeps its shape, since the game's code and tracks may use it. The shape is removed only from the area's physics.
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
