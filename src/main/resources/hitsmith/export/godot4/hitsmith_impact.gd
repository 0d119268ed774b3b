extends RefCounted
# The combined effect of one update's contacts on one fighter. Each value is a sum or a maximum, so the order of the contacts does not matter.

const Fine := preload("hitsmith_fine.gd")
const State := HitsmithBody.State

var _body: HitsmithBody
var _pushing: Array[HitsmithContact] = []
var _hitstop := 0
var _hitstun := -1
var _blockstun := 0
var _knockdown := 0
var _low := false
var _slide := Vector2i.ZERO
var _slide_ticks := 0
var _launches := false
var _launch := Vector3i.ZERO


func _init(body: HitsmithBody) -> void:
	_body = body


# Works out a contact's result, using the guard and state that the fighter had before any of this update's contacts.
func take(contact: HitsmithContact) -> void:
	var hit := contact.hit
	var blockable: bool = hit["guard"] in ["mid", "high", "low"] and _body.guard != ""
	contact.blocked = blockable and (hit["guard"] == "mid" or _body.guard in ["any", hit["guard"]])
	contact.armoured = not contact.blocked and not contact.is_throw() and _body.state != State.STUN and _body.pose["armour"]
	contact.counter = _body.state == State.MOVE and _body.age < _body.animation["firstActive"]
	contact.damage = hit["chip"] if contact.blocked else hit["damage"]
	_body.damage += contact.damage
	if _body.health > 0:
		_body.health = maxi(0, _body.health - contact.damage)
	contact.health = _body.health
	_hitstop = maxi(_hitstop, hit["hitstop"])
	if contact.blocked:
		_blockstun = maxi(_blockstun, hit["blockstun"])
		_low = _low or hit["guard"] == "low"
	else:
		_body.combo += 1
		contact.combo = _body.combo
		# The extra 1 covers the rest of the current tick.
		if _body.data.has("invulnerableAfterHit"):
			_body.invulnerable = _body.data["invulnerableAfterHit"] + 1
	if contact.armoured:
		return
	if not contact.blocked:
		_hurt(contact)
	_slide += _pushback(contact)
	_slide_ticks = maxi(_slide_ticks, hit.get("pushbackTicks", 0))
	_pushing.append(contact)


# Applies the combined effect. The fighter keeps its current frame for this update, so that the screen shows the boxes that touched.
func settle() -> void:
	_body.frozen = maxi(_body.frozen, _hitstop)
	if not _pushing.is_empty():
		if _launches:
			_slide = Vector2i.ZERO
			_slide_ticks = 0
		_body.push(_slide, _slide_ticks)
		if _hitstun < 0:
			_body.blockstun(_blockstun, _low)
		else:
			_body.stun(_hitstun, _knockdown, _launches, _launch)
	if _body.health == 0 and not _body.defeated():
		_body.defeat()


# When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
# Each takes a share in proportion to the pushback that it dealt.
func recoil(left: int, right: int) -> void:
	var way := signi(_slide.x)
	if way == 0:
		return
	var tested := _body.save()
	_body.show()
	var box := _body.pushbox()
	_body.load(tested)
	var stopped := absi(_slide.x) - maxi(0, right - box.end.x if way > 0 else box.position.x - left)
	var whole := 0
	for contact in _pushing:
		whole += _push_toward(way, contact)
	for contact in _pushing:
		if stopped > 0 and not contact.shot:
			var back := Vector2i(way * Fine.divide(stopped * _push_toward(way, contact), whole), 0)
			contact.by.push(contact.by.slide - back, maxi(contact.by.push_ticks, _slide_ticks))


func _hurt(contact: HitsmithContact) -> void:
	var hit := contact.hit
	var ground := contact.away * Fine.per_axis(contact.away, hit["launchXFine"])
	_hitstun = maxi(_hitstun, hit["hitstun"] + (hit["counter"] if contact.counter else 0))
	_knockdown = maxi(_knockdown, hit["knockdown"])
	_launches = _launches or hit["launches"]
	_launch += Vector3i(ground.x, ground.y, hit["launchYFine"])


func _pushback(contact: HitsmithContact) -> Vector2i:
	return contact.push * Fine.per_axis(contact.push, contact.hit["pushback"])


func _push_toward(way: int, contact: HitsmithContact) -> int:
	return maxi(0, way * _pushback(contact).x)
