extends CharacterBody2D
## A platformer's player, written with no thought of Hitsmith.

enum State { FREE, ATTACK }

var state := State.FREE
var attack_pressed := false
var swishes := 0


func _physics_process(delta: float) -> void:
	if state == State.FREE and attack_pressed:
		state = State.ATTACK
		$Player.play("attack")
	elif state == State.FREE:
		$Player.play("idle")
	attack_pressed = false
	velocity.y = 0.0 if position.y >= 0 else velocity.y + 900 * delta
	move_and_slide()


func end_attack() -> void:
	state = State.FREE


func swish() -> void:
	swishes += 1


func _on_sword_area_entered(area: Area2D) -> void:
	area.get_parent().take_damage(3)
