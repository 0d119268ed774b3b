extends "stage.gd"
## Plays each game of plan.json with several instances, and prints what each instance holds on every update.


func play() -> void:
	for game: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://plan.json")):
		Engine.time_scale = game["timeScale"]
		var mirror := Node2D.new()
		mirror.scale = Vector2(-1.5, 1.5)
		root.add_child(mirror)
		var heroes: Array[Node2D] = []
		for i in 6:
			heroes.append(spawn(game["scene"], Vector2(300 * i, 70), mirror as Node if i == 3 else root as Node))
		heroes[1].get_node("Look").scale.x *= -1
		heroes[2].get_node("Look/Sprite").flip_h = not heroes[2].get_node("Look/Sprite").flip_h
		var own_offset: Vector2 = heroes[0].get_node("Look/Sprite").offset
		for update in 150:
			await tick
			for i in heroes.size():
				var hero := heroes[i]
				var link := hero.get_node("Boxes")
				var sprite := hero.get_node("Look/Sprite")
				var strikes: Area2D = hero.get_node("Look/" + game["hit"])
				var boxes := held(strikes, sprite) if strikes.monitoring else ""
				var moved: Vector2 = sprite.offset - own_offset
				var shift := "%d,%d" % [-moved.x if sprite.flip_h else moved.x, moved.y]
				print("ROW %s|%d|%s|%d|%d|%d|%s|%s|%s" % [game["scene"], i, link.animation_name, link.frame, sprite.frame, hero.calls, boxes, held(hero.get_node("Look/" + game["hurt"]), sprite), shift])
				if update == 5 + i:
					hero.start("attack")
				elif i == 4 and boxes != "":
					hero.start("idle")
				elif i == 5 and boxes != "":
					hero.start("taunt")
		for hero in heroes:
			hero.free()
		mirror.free()
