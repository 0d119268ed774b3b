extends "stage.gd"
## A ready-made fighter, under a mirrored parent and at half speed.


func play() -> void:
	for way: int in [1, -1]:
		var parent := Node2D.new()
		parent.scale.x = way
		root.add_child(parent)
		var knight := spawn("res://addons/hitsmith/knight/knight.tscn", Vector2(100, 0), parent)
		Engine.time_scale = 1.0 if way == 1 else 0.5
		await wait(2)
		knight.play("stab")
		var updates := 0
		while knight.hitboxes().is_empty():
			await tick
			updates += 1
		await wait(1)
		var area: Area2D = knight.get_node("Hitboxes")
		print("ahead %s, area %s, on %d" % [(knight.hitboxes()[0].get_center().x - knight.global_position.x) * way, (area.get_child(0).global_position.x - knight.global_position.x) * way, ceili(updates * Engine.time_scale)])
		parent.free()
