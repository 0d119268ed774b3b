extends Node2D

@onready var animations: AnimationPlayer = $AnimationPlayer


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("ui_accept"):
		animations.play("slash")
		animations.queue("idle")
