extends SceneTree
## What the scripts that play linked games share. They await tick, which comes after every node's physics update.

signal tick


class Ticker:
	extends Node

	func _physics_process(_delta: float) -> void:
		get_tree().emit_signal("tick")


func _initialize() -> void:
	var ticker := Ticker.new()
	ticker.process_physics_priority = 1000000
	root.add_child(ticker)
	await tick
	await call("play")
	quit()


func wait(ticks: int) -> void:
	for i in ticks:
		await tick


func spawn(scene: String, at: Vector2, parent: Node = root) -> Node2D:
	var node: Node2D = load(scene).instantiate()
	node.position = at
	parent.add_child(node)
	return node


## The shapes that the physics has for an area, in the pixels of the sprite's picture.
func held(area: Area2D, sprite: Node2D) -> String:
	var size := Vector2(64, 64)
	var corner: Vector2 = sprite.offset - (size / 2 if sprite.centered else Vector2.ZERO)
	var found := []
	for id in area.get_shape_owners():
		for index in 0 if area.is_shape_owner_disabled(id) else area.shape_owner_get_shape_count(id):
			var box := sprite.global_transform.affine_inverse() * area.global_transform * area.shape_owner_get_transform(id) * area.shape_owner_get_shape(id, index).get_rect()
			var at := box.position - corner
			found.append("%d,%d,%d,%d" % [size.x - at.x - box.size.x if sprite.flip_h else at.x, at.y, box.size.x, box.size.y].map(func(value: float) -> int: return roundi(value)))
	found.sort()
	return "+".join(found)
