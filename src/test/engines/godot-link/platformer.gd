extends "stage.gd"
## Fights a crate with the linked player, while exports arrive, and prints what comes of each swing.

const DATA := "res://addons/hitsmith/player/boxes.json"


class Crate:
	extends Node2D

	var damage := 0

	func _init() -> void:
		var area := Area2D.new()
		var shape := CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		shape.shape.size = Vector2(10, 60)
		shape.position = Vector2(5, -30)
		area.collision_layer = 4
		area.add_child(shape)
		add_child(area)
		area.owner = self

	func take_damage(amount: int) -> void:
		damage += amount


func swing(label: String, player: Node2D, distance: int) -> void:
	var crate := Crate.new()
	crate.position.x = distance
	root.add_child(crate)
	await wait(3)
	player.attack_pressed = true
	var swishes: int = player.swishes
	var shown := 0
	var ended := 0
	for update in range(1, 60):
		await tick
		shown = update if shown == 0 and player.get_node("Sprite").frame == 3 else shown
		ended = update if ended == 0 and update > 1 and player.state == 0 else ended
	print("%s at %d: blade on %d, free on %d, %d swish, %d damage" % [label, distance, shown, ended, player.swishes - swishes, crate.damage])
	crate.free()


func parry(player: Node2D) -> void:
	player.attack_pressed = true
	await wait(9)
	player.get_node("Sword/Shape").set_deferred("disabled", true)
	await wait(6)
	print("parried: '", held(player.get_node("Sword"), player.get_node("Sprite")), "'")
	await wait(30)


func arrive(text: String) -> void:
	var file := FileAccess.open(DATA, FileAccess.WRITE)
	file.store_string(text)
	file.close()
	var due := Time.get_ticks_msec() + 1000
	while Time.get_ticks_msec() < due:
		await tick


func play() -> void:
	var player := spawn("res://player.tscn", Vector2.ZERO)
	var next := FileAccess.get_file_as_string("res://next.json")
	await swing("unedited", player, 19)
	await swing("unedited", player, 20)
	await arrive(next.left(next.length() >> 1))
	await swing("half written", player, 19)
	await arrive(next)
	await swing("edited", player, 29)
	await swing("edited", player, 30)

	var link: HitsmithLink = player.get_node("Boxes")
	link.event.connect(func(event_name: String) -> void: print("event ", event_name, " ", link.current_hit(), " ", link.point("tip"), " ", link.boxes("hitboxes")))
	link.hit.connect(func(area: Area2D) -> void: print("touched ", link.already_hit(area), " ", link.already_hit(area)))
	await swing("asked", player, 29)
	await parry(player)
	player.get_node("Hurtbox/Shape").shape.size.y = 10
	await wait(2)
	print("crouched: '", held(player.get_node("Hurtbox"), player.get_node("Sprite")), "'")
	player.get_node("Hurtbox/Shape").shape.size.y = 36
	await wait(2)
	player.get_node("Hurtbox/Shape").disabled = true
	await wait(1)
	print("invulnerable: '", held(player.get_node("Hurtbox"), player.get_node("Sprite")), "'")
	player.get_node("Hurtbox/Shape").disabled = false
	await wait(1)
	print("vulnerable: '", held(player.get_node("Hurtbox"), player.get_node("Sprite")), "'")

	var dying := spawn("res://player.tscn", Vector2(-500, 0))
	await wait(2)
	dying.get_node("Hurtbox").queue_free()
	dying.attack_pressed = true
	await wait(8)
	print("without a hurt area: '", held(dying.get_node("Sword"), dying.get_node("Sprite")), "'")
	dying.get_node("Sword/Shape").queue_free()
	await wait(2)
	print("without its blade: '", held(dying.get_node("Sword"), dying.get_node("Sprite")), "'")
	dying.free()

	await arrive(next.replace('"format": 1', '"format": 99'))
	await swing("newer", player, 19)
	await arrive(next)
	link.free()
	var attack: Animation = player.get_node("Player").get_animation("attack")
	print("removed: %d tracks, %.3f s, %s, '%s'" % [attack.get_track_count(), attack.length, player.get_node("Sprite").get_meta_list(), held(player.get_node("Hurtbox"), player.get_node("Sprite"))])
	await swing("removed", player, 19)
	player.free()
