extends Area2D

var hits := 0

@onready var label: Label = $Label


func _on_area_entered(_area: Area2D) -> void:
	hits += 1
	label.text = "Hits: %d" % hits
