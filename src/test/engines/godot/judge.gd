# Plays each animation of hero.tscn, and prints what is shown and which shapes are on on each tick.
extends SceneTree


func _init() -> void:
	var names: PackedStringArray = load("res://hero.tscn").get_state().get_node_groups(0)
	for clip in names:
		var hero: Node2D = load("res://hero.tscn").instantiate()
		root.add_child.call_deferred(hero)
		await hero.ready
		var player: AnimationPlayer = hero.get_node("Player")
		player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
		player.callback_mode_method = AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
		player.play(clip)
		player.advance(0.0)
		player.advance(0.0001)
		for tick in roundi(player.get_animation(clip).length * 60):
			print("tick %s %d %s" % [clip, tick, " ".join(_shown(hero))])
			player.advance(1.0 / 60)
		hero.queue_free()
	quit()


func _shown(hero: Node2D) -> PackedStringArray:
	var words := PackedStringArray()
	for sprite: Sprite2D in hero.find_children("*", "Sprite2D"):
		if sprite.visible:
			var corner := sprite.global_position + sprite.get_rect().position
			words.append("sprite:%s:%d:%d:%d" % [sprite.name, sprite.frame, corner.x, corner.y])
	for shape: CollisionShape2D in hero.find_children("*", "CollisionShape2D"):
		if not shape.disabled:
			var box: Rect2 = shape.global_transform * shape.shape.get_rect()
			words.append("box:%s:%d:%d:%d:%d" % [shape.get_parent().name, box.position.x, box.position.y, box.size.x, box.size.y])
	return words
