extends "stage.gd"
## Times a physics frame with 200 players who walk and attack, with their own keyed shapes and then linked: first with nothing to touch, and then on a floor. LinkBenchmark runs it.

const PLAYERS := 200
const UPDATES := 300


func microseconds(scene: String) -> float:
	var players: Array[Node2D] = []
	for i in PLAYERS:
		players.append(spawn(scene, Vector2(60 * i, 0)))
		players[i].velocity.x = 30
	await wait(60)
	var start := Time.get_ticks_usec()
	for update in UPDATES:
		for i in range(update % 50, PLAYERS, 50):
			players[i].attack_pressed = true
		await tick
	var spent := Time.get_ticks_usec() - start
	for player in players:
		player.free()
	return float(spent) / UPDATES


func compare(label: String) -> void:
	var own := []
	var linked := []
	for turn in 7:
		own.append(await microseconds("res://player.tscn"))
		linked.append(await microseconds("res://linked.tscn"))
	own.sort()
	linked.sort()
	print("%s: own shapes %.2f ms, linked %.2f ms, ratio %.2f" % [label, own[3] / 1000, linked[3] / 1000, linked[3] / own[3]])


func play() -> void:
	await compare("in empty space")
	var ground := StaticBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(30000, 20)
	shape.position.y = 10
	ground.add_child(shape)
	root.add_child(ground)
	await compare("on a floor")
