extends CharacterBody2D
## The character of each generated game.

var calls := 0


func open_combo() -> void:
	calls += 1


func start(animation: String) -> void:
	if has_node("Tree"):
		$Tree["parameters/playback"].start(animation)
	elif has_node("Player"):
		$Player.play(animation)
	else:
		$Look/Sprite.play(animation)
