extends Node2D

onready var fighter = $Hero


func _physics_process(_delta):
	position += fighter.core.motion
	for contact in fighter.contacts(get_tree().get_nodes_in_group("hitsmith")):
		fighter.freeze(contact["hit"]["hitstop"])
		contact["target"].freeze(contact["hit"]["hitstop"])
		print(fighter.core.animation["name"], " ", contact["hit"]["damage"])
	# Change the animation only after getting the contacts, so that the last tick of a move can hit.
	if fighter.core.finished:
		fighter.play(fighter.data["idle"])
	if Input.is_action_pressed("ui_accept") and fighter.core.animation["name"] == fighter.data["idle"]:
		fighter.play("MOVE")
