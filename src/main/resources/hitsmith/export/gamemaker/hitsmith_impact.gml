/// @desc The combined effect of one update's contacts on one fighter.
/// Each value is a sum or a maximum, so the order of the contacts does not matter.
/// @param {Struct.HitsmithBody} _body
/// @ignore
function __HitsmithImpact(_body) constructor {
    body = _body;
    pushing = [];
    hitstop = 0;
    hitstun = -1; // stays below 0 until a hit lands that is neither blocked nor absorbed by armour
    blockstun = 0;
    knockdown = 0;
    low = false;
    slide_x = 0;
    slide_y = 0;
    slide_ticks = 0;
    launches = false;
    launch_x = 0;
    launch_y = 0;
    launch_down = 0;

    /// @desc Works out whether a contact is blocked, armoured or a counter hit, applies its damage, and stores the results in the contact.
    /// @param {Struct} _contact
    static take = function(_contact) {
        var _hit = _contact.hit, _invulnerable = body.data[$ "invulnerableAfterHit"] ?? 0;
        _contact.blocked = body.guard != "none" && _hit.guard != "none" && _hit.guard != "throw"
            && (_hit.guard == "mid" || body.guard == "any" || body.guard == _hit.guard);
        _contact.armoured = !_contact.blocked && _hit.guard != "throw" && body.state != "stun" && body.pose.armour;
        _contact.counter = body.state == "move" && body.age < body.animation.firstActive;
        _contact.damage = _contact.blocked ? _hit.chip : _hit.damage;
        body.damage += _contact.damage;
        if (body.hp > 0) body.hp = max(0, body.hp - _contact.damage);
        _contact.hp = body.hp;
        _contact.combo = 0;
        if (!_contact.blocked) {
            body.combo += 1;
            _contact.combo = body.combo;
            // The extra 1 covers the rest of the current tick.
            if (_invulnerable > 0) body.invulnerable = _invulnerable + 1;
        }
        hitstop = max(hitstop, _hit.hitstop);
        if (_contact.armoured) return;
        if (_contact.blocked) {
            blockstun = max(blockstun, _hit.blockstun);
            low = low || _hit.guard == "low";
        } else {
            hurt(_contact);
        }
        slide_x += _contact.push.x * pushback(_contact);
        slide_y += _contact.push.y * pushback(_contact);
        slide_ticks = max(slide_ticks, _hit[$ "pushbackTicks"] ?? 0);
        array_push(pushing, _contact);
    };

    /// @param {Struct} _contact
    static hurt = function(_contact) {
        var _hit = _contact.hit;
        hitstun = max(hitstun, _hit.hitstun + (_contact.counter ? _hit.counter : 0));
        knockdown = max(knockdown, _hit.knockdown);
        if (!_hit.launches) return;
        var _speed = __hitsmith_per_axis(_contact.away.x, _contact.away.y, _hit.launchXFine);
        launches = true;
        launch_x += _contact.away.x * _speed;
        launch_y += _contact.away.y * _speed;
        launch_down += _hit.launchYFine;
    };

    /// @param {Struct} _contact
    /// @returns {Real}
    static pushback = function(_contact) {
        return __hitsmith_per_axis(_contact.push.x, _contact.push.y, _contact.hit.pushback);
    };

    /// @desc Applies the combined effect. The fighter keeps its current frame for this update, so that the screen shows the boxes that touched.
    static settle = function() {
        body.frozen = max(body.frozen, hitstop);
        if (array_length(pushing) > 0) {
            if (launches) {
                slide_x = 0;
                slide_y = 0;
                slide_ticks = 0;
            }
            body.__push(slide_x, slide_y, slide_ticks);
            if (hitstun < 0) {
                body.__blockstun(blockstun, low);
            } else {
                body.__stun(self);
            }
        }
        if (body.hp == 0 && !body.defeated()) body.__defeat();
    };

    /// @desc When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
    /// Each takes a share in proportion to the pushback that it dealt.
    /// @param {Real} _left
    /// @param {Real} _right
    static recoil = function(_left, _right) {
        var _way = sign(slide_x), _whole = 0;
        if (_way == 0) return;
        var _reeling = new HitsmithBody(body.data);
        __hitsmith_copy(body, _reeling);
        _reeling.__show();
        var _box = _reeling.pushbox();
        var _stopped = abs(slide_x) - max(0, _way > 0 ? _right - _box.x - _box.w : _box.x - _left);
        if (_stopped <= 0) return;
        for (var _w = 0; _w < array_length(pushing); _w++) _whole += max(0, _way * pushing[_w].push.x * pushback(pushing[_w]));
        for (var _i = 0; _i < array_length(pushing); _i++) {
            var _by = pushing[_i].by, _own = max(0, _way * pushing[_i].push.x * pushback(pushing[_i]));
            if (!is_undefined(pushing[_i].shot)) continue;
            _by.__push(_by.slide_x - _way * __hitsmith_divide(_stopped * _own, _whole), _by.slide_y, max(_by.push_ticks, slide_ticks));
        }
    };
}
