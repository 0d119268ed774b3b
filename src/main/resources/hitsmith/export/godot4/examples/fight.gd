extends Node2D

var fight := HitsmithFight.new(-200, 200) # the walls; omit them for an open stage


func _ready() -> void:
	$Hero.join(fight)
	$Foe.join(fight)


func _physics_process(_delta: float) -> void:
	var hero := {"walk": Input.get_axis("ui_left", "ui_right"), "jump": Input.is_action_pressed("ui_up")}
	if Input.is_action_pressed("ui_accept"):
		hero["move"] = "MOVE"
	for contact in fight.step([hero, {"guard": "any"}]):
		print(fight.tick, " ", contact.move, " ", contact.damage, " ", contact.blocked)
