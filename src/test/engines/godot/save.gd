# Saves the fighter's resources again, as the editor does.
extends SceneTree


func _init() -> void:
	for file in ["frames.tres", "data.tres", "knight.tscn"]:
		ResourceSaver.save(load("res://knight/" + file), "res://knight/" + file)
	var scene := PackedScene.new()
	var fighter: Node = load("res://knight/knight.tscn").instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	scene.pack(fighter)
	ResourceSaver.save(scene, "res://knight/knight.tscn")
	fighter.free()
	quit()
