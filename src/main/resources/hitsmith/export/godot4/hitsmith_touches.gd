extends RefCounted
# Every hit that reaches a fighter on one update. All hits are found before any is applied, so two fighters who strike on the same tick both hit.

const Shapes := preload("hitsmith_shapes.gd")

var _targets: Array[HitsmithBody]
var _found: Array[HitsmithContact] = []


func _init(targets: Array[HitsmithBody]) -> void:
	_targets = targets


func add_hitboxes(body: HitsmithBody) -> void:
	var so_far := body.struck
	for hitbox in body.hitboxes():
		var hit := body.hit_with_id(hitbox.source["hit"])
		for target in _targets:
			if not target.is_open_to(body, body.z, hit, "strike") or not so_far.allows(hit, target.index, body.tick):
				continue
			var met: Array[Shapes.Box] = target.hurtboxes().filter(func(box: Shapes.Box) -> bool: return Shapes.overlap(hitbox, box))
			if not met.is_empty():
				so_far = so_far.having(hit, target.index, body.tick)
				var contact := HitsmithContact.of_hitbox(body, target, hit)
				contact.hurtbox = met[0].source.get("name", "")
				_found.append(contact)


# A shot that does not pierce ends on the first body along its path.
func add_shot(shot: HitsmithShot) -> void:
	var nearest := -1
	var met: Array[HitsmithBody] = []
	for target in _targets:
		if not shot.struck.allows(shot.hit, target.index, shot.age):
			continue
		var distance := shot.reach(target) if target.is_open_to(shot.owner, shot.z, shot.hit, "projectile") else -1
		distance = mini(distance, 0) if shot.projectile["pierce"] else distance
		if distance >= 0 and (nearest < 0 or distance < nearest):
			nearest = distance
			met = []
		if distance >= 0 and distance == nearest:
			met.append(target)
	for target in met:
		_found.append(HitsmithContact.of_shot(shot, target))


# The contacts to apply, in the order that Hitsmith's sandbox uses. A throw is dropped if the thrower was struck on the same update.
func that_count() -> Array[HitsmithContact]:
	var kept: Array[HitsmithContact] = _found.filter(_stands)
	kept.sort_custom(func(a: HitsmithContact, b: HitsmithContact) -> bool: return a.precedes(b))
	return kept


func _stands(contact: HitsmithContact) -> bool:
	for other in _found:
		if contact.is_throw() and not contact.shot and other.target == contact.by and not other.is_throw():
			return false
	return true
