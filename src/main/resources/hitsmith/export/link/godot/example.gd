extends CharacterBody2D

@onready var link: HitsmithLink = $Boxes


func _on_hitbox_area_entered(area: Area2D) -> void:
	if not link.already_hit(area.owner):
		area.owner.take_damage(link.current_hit().get("damage", 0))
