// A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox. It needs hitsmith.gml.
// It uses no instances, and works in whole numbers, so every machine gets the same result.
// Lengths are pixels of the art, with y down and the floor at 0. A "fine" value is in thousandths of a pixel.

#macro __HITSMITH_NO_WALL 1073741824

/// @desc Read tick (which does not advance during hitstop), hitstop, fighters and shots.
/// @param {Struct} [_walls] left and right, the x of each wall's inner face. Omit the walls for an open stage.
function HitsmithFight(_walls = undefined) constructor {
    var _given = _walls ?? {};
    left = _given[$ "left"] ?? -__HITSMITH_NO_WALL;
    right = _given[$ "right"] ?? __HITSMITH_NO_WALL;
    tick = 0;
    hitstop = 0;
    launched = 0;
    fighters = [];
    shots = [];

    /// @desc Adds a fighter, and returns it.
    /// @param {Struct} _data from hitsmith_load
    /// @param {Real} _x of its feet, a whole number
    /// @param {Real} [_facing] 1 for right, -1 for left
    /// @param {Real} [_y] for a fighter seen from above
    /// @param {Real} [_team] fighters on the same team cannot hit one another, and 0 means no team
    /// @returns {Struct.HitsmithBody}
    static add = function(_data, _x, _facing = 1, _y = 0, _team = 0) {
        var _body = new HitsmithBody(_data);
        _body.index = array_length(fighters);
        _body.x = _x;
        _body.y = _y;
        _body.facing = _facing;
        _body.team = _team;
        array_push(fighters, _body);
        return _body;
    };

    /// @desc Call on every step, even during hitstop. An input may have move (a name), walk (-1 left, 1 right), jump, crouch,
    /// guard ("high", "low" or "any") and face (-1 or 1). In a top-down game, aim_x and aim_y point the fighter, and walk: 1 goes
    /// that way. In a belt-scroller, walk_z: 1 goes away from the camera. What a fighter cannot do is ignored.
    /// @param {Array<Struct>} [_inputs] one for each fighter, in the order added
    /// @returns {Array<Struct>} this step's contacts: by, target, hit, move, shot, blocked, armoured, damage, combo, counter and hp
    static step = function(_inputs = []) {
        var _held = hitstop > 0, _older = launched, _touches = new __HitsmithTouches(fighters);
        if (!_held) tick++;
        hitstop = max(0, hitstop - 1);
        for (var _i = 0; _i < array_length(fighters); _i++) {
            var _input = _i < array_length(_inputs) ? _inputs[_i] : undefined;
            fighters[_i].__advance(_input ?? {}, !_held);
        }
        __hitsmith_separate(self);
        for (var _f = 0; _f < array_length(fighters); _f++) {
            if (!fighters[_f].running || !fighters[_f].armed()) continue;
            if (fighters[_f].into == 1) __launch(fighters[_f]);
            _touches.add_hitboxes(fighters[_f]);
        }
        for (var _s = 0; _s < array_length(shots); _s++) {
            shots[_s].__fly_to(tick);
            if (!_held || shots[_s].serial > _older) _touches.add_shot(shots[_s]);
        }
        var _contacts = _touches.that_count();
        if (array_length(_contacts) > 0) __apply(_contacts);
        for (var _last = array_length(shots) - 1; _last >= 0; _last--) {
            if (shots[_last].__is_spent(left, right)) array_delete(shots, _last, 1);
        }
        return _contacts;
    };

    /// @desc Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times.
    /// @returns {Struct}
    static save = function() {
        var _saved = {};
        _saved.tick = tick;
        _saved.hitstop = hitstop;
        _saved.launched = launched;
        _saved.fighters = __hitsmith_copies(fighters);
        _saved.shots = __hitsmith_copies(shots);
        return _saved;
    };

    /// @desc Restores a snapshot. The fighters that add gave you stay the same structs.
    /// Fighters that were added after the snapshot are removed from the fight.
    /// @param {Struct} _saved from save
    static load = function(_saved) {
        tick = _saved.tick;
        hitstop = _saved.hitstop;
        launched = _saved.launched;
        shots = [];
        for (var _s = 0; _s < array_length(_saved.shots); _s++) {
            var _shot = _saved.shots[_s];
            array_push(shots, __hitsmith_copy(_shot, new HitsmithShot(_shot.serial, _shot.owner, _shot.projectile, _shot.born)));
        }
        array_resize(fighters, min(array_length(fighters), array_length(_saved.fighters)));
        for (var _i = 0; _i < array_length(fighters); _i++) __hitsmith_copy(_saved.fighters[_i], fighters[_i]);
    };

    /// @param {Struct.HitsmithBody} _body
    /// @ignore
    static __launch = function(_body) {
        for (var _i = 0; _i < array_length(_body.pose.projectiles); _i++) {
            launched++;
            array_push(shots, new HitsmithShot(launched, _body, _body.pose.projectiles[_i], tick));
        }
    };

    /// @param {Array<Struct>} _contacts
    /// @ignore
    static __apply = function(_contacts) {
        var _impacts = [];
        for (var _f = 0; _f < array_length(fighters); _f++) array_push(_impacts, new __HitsmithImpact(fighters[_f]));
        for (var _t = 0; _t < array_length(_contacts); _t++) {
            var _impact = _impacts[_contacts[_t].target.index];
            _impact.take(_contacts[_t]);
        }
        for (var _s = 0; _s < array_length(_impacts); _s++) _impacts[_s].settle();
        for (var _r = 0; _r < array_length(_impacts); _r++) _impacts[_r].recoil(left, right);
        for (var _c = 0; _c < array_length(_contacts); _c++) __credit(_contacts[_c]);
    };

    /// @desc Records the contact on the attacker's move and on the projectile, if there is one. Only a melee hit freezes the attacker.
    /// @param {Struct} _contact
    /// @ignore
    static __credit = function(_contact) {
        var _owner = _contact.by, _shot = _contact.shot;
        if (_owner.swing == _contact.swing) {
            _owner.swing_hit = _owner.swing_hit || !_contact.blocked;
            _owner.swing_blocked = _owner.swing_blocked || _contact.blocked;
        }
        if (is_undefined(_shot)) {
            _owner.struck = __hitsmith_having(_owner.struck, _contact.hit, _contact.target, _owner.tick);
            _owner.frozen = max(_owner.frozen, _contact.hit.hitstop);
            hitstop = max(hitstop, _contact.hit.hitstop);
        } else {
            _shot.struck = __hitsmith_having(_shot.struck, _contact.hit, _contact.target, _shot.age);
        }
    };
}

/// @desc A shallow copy is enough, because the values inside a fighter or a shot are replaced and never modified.
/// @param {Struct} _from
/// @param {Struct} _to
/// @returns {Struct}
/// @ignore
function __hitsmith_copy(_from, _to) {
    var _names = variable_struct_get_names(_from);
    for (var _i = 0; _i < array_length(_names); _i++) _to[$ _names[_i]] = _from[$ _names[_i]];
    return _to;
}

/// @param {Array<Struct>} _list
/// @returns {Array<Struct>}
/// @ignore
function __hitsmith_copies(_list) {
    var _result = [];
    for (var _i = 0; _i < array_length(_list); _i++) array_push(_result, __hitsmith_copy(_list[_i], {}));
    return _result;
}
