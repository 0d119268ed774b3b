# Plays fights.txt with HitsmithFight.
extends SceneTree

const GUARDS: Array[String] = ["", "high", "low", "any"]

var fight: HitsmithFight
var sources: Dictionary = {}


func _init() -> void:
	var trace := FileAccess.open("res://fights-trace.txt", FileAccess.WRITE)
	var saved: Dictionary
	for line in FileAccess.get_file_as_string("res://fights.txt").split("\n", false):
		var n := Array(line.split(" ")).map(func(word: String) -> int: return int(word))
		if n[0] == 0:
			begin(n)
		elif n[0] == 1:
			trace.store_line(describe(fight.step(fight.fighters.map(input.bind(n)))))
		elif n[0] == 2:
			saved = fight.save()
		else:
			fight.load(saved)
	trace.close()
	quit()


func begin(n: Array) -> void:
	fight = HitsmithFight.new(n[1] if n[1] else -HitsmithFight.NO_WALL, n[2] if n[2] else HitsmithFight.NO_WALL)
	for at in range(3, n.size(), 6):
		if not sources.has(n[at]):
			sources[n[at]] = load("res://f%d/data.tres" % n[at])
		fight.add(sources[n[at]].data, n[at + 1], n[at + 2], n[at + 3], n[at + 4]).z = n[at + 5]


func input(body: HitsmithBody, all: Array) -> Dictionary:
	var n := all.slice(1 + 9 * body.index)
	return {
		"move": body.data["animations"][n[0]]["name"] if n[0] >= 0 else "", "walk": n[1], "jump": n[2] == 1,
		"crouch": n[3] == 1, "guard": GUARDS[n[4]], "face": n[5], "aim": Vector2(n[6], n[7]), "walk_z": n[8],
	}


func weigh(rect: Rect2i) -> int:
	return rect.position.x + 3 * rect.position.y + 5 * rect.size.x + 7 * rect.size.y


func sum(boxes: Array) -> int:
	return boxes.reduce(func(total: int, box: RefCounted) -> int: return total + weigh(box.rect), 0)


func describe(contacts: Array[HitsmithContact]) -> String:
	var out := [fight.tick, fight.hitstop]
	for b in fight.fighters:
		out += [b.x, b.y, b.z, b.health, b.invulnerable, b.facing, b.flip, b.clip["animation"], b.frame, b.state, b.age, b.locked, b.frozen, b.slide.x, b.slide.y]
		out += [GUARDS.find(b.guard), b.damage, b.combo, int(b.can_act()), int(b.airborne()), int(b.down()), b.events.size()]
		out += [weigh(b.pushbox()), sum(b.hurtboxes()), sum(b.hitboxes()), sum(b.boxes("pickup"))]
	for shot in fight.shots:
		out += [shot.id, shot.owner.index, shot.fine_x(shot.age), shot.fine_y(shot.age)]
	for c in contacts:
		out += [c.by.index, c.target.index, HitsmithBody.Core.index_in(c.by.data, c.move), c.hit["id"]]
		out += [int(c.blocked), int(c.armoured), c.damage, c.combo, int(c.counter), c.health, c.hurtbox.length()]
	return " ".join(out.map(str))
