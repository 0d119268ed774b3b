# Saves the fighter's resources again, as the editor does.
extends SceneTree


func _init():
	for file in ["frames.tres", "knight.tscn"]:
		ResourceSaver.save("res://knight/" + file, load("res://knight/" + file))
	quit()
