// A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox. It needs hitsmith.gml.
// It uses no instances, and works in whole numbers, so every machine gets the same result.
// Lengths are pixels of the art, with y down and the floor at 0. A "fine" value is in thousandths of a pixel.

#macro __HITSMITH_NO_WALL 1073741824
#macro __HITSMITH_LONGEST_FLIGHT 3600
#macro __HITSMITH_MOST_PASSES 64

/// @desc Read tick (which leaves hitstop out), hitstop, fighters and shots. A shot has x, y, radius, age, owner and projectile.
/// @param {Struct} [_walls] left and right, the x of their inner faces. Leave them out for none.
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
    /// @returns {Struct.HitsmithBody}
    static add = function(_data, _x, _facing = 1, _y = 0) {
        var _body = new HitsmithBody(_data);
        _body.index = array_length(fighters);
        _body.x = _x;
        _body.y = _y;
        _body.facing = _facing;
        array_push(fighters, _body);
        return _body;
    };

    /// @desc Call on every step, hitstop included. An input may have move (a name), walk (-1 left, 1 right), jump, crouch,
    /// guard ("high", "low" or "any") and face (-1 or 1). Seen from above, aim_x and aim_y point the fighter, and walk: 1 goes
    /// that way. What a fighter cannot do is ignored.
    /// @param {Array<Struct>} [_inputs] one for each fighter, in the order added
    /// @returns {Array<Struct>} this step's contacts: by, target, hit, move, shot, blocked, armoured, damage, combo and counter
    static step = function(_inputs = []) {
        var _held = hitstop > 0, _older = launched, _touches = [];
        if (!_held) tick++;
        hitstop = max(0, hitstop - 1);
        for (var _i = 0; _i < array_length(fighters); _i++) {
            var _input = _i < array_length(_inputs) ? _inputs[_i] : undefined;
            fighters[_i].__advance(_input ?? {});
        }
        __separate();
        for (var _s = 0; _s < array_length(shots); _s++) __age(shots[_s]);
        for (var _f = 0; _f < array_length(fighters); _f++) {
            if (!fighters[_f].running || !fighters[_f].armed()) continue;
            __launch(fighters[_f]);
            __touch_by_hitboxes(fighters[_f], _touches);
        }
        for (var _t = 0; _t < array_length(shots); _t++) {
            if (!_held || shots[_t].serial > _older) __touch_by_shot(shots[_t], _touches);
        }
        var _contacts = __apply(_touches);
        for (var _last = array_length(shots) - 1; _last >= 0; _last--) {
            if (__spent(shots[_last])) array_delete(shots, _last, 1);
        }
        return _contacts;
    };

    /// @desc The whole state, for rollback. It can be loaded any number of times, into this fight.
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

    /// @desc The fighters that add gave you stay the same structs. Any that were added since the save leave the fight.
    /// @param {Struct} _saved from save
    static load = function(_saved) {
        tick = _saved.tick;
        hitstop = _saved.hitstop;
        launched = _saved.launched;
        shots = __hitsmith_copies(_saved.shots);
        array_resize(fighters, min(array_length(fighters), array_length(_saved.fighters)));
        for (var _i = 0; _i < array_length(fighters); _i++) __hitsmith_copy(_saved.fighters[_i], fighters[_i]);
    };

    #region Pushboxes. Every pair is judged before anyone moves, so order gives no one an edge.

    /// @ignore
    static __separate = function() {
        for (var _pass = 1; _pass <= __HITSMITH_MOST_PASSES; _pass++) {
            var _pushes = [];
            for (var _i = 0; _i < array_length(fighters); _i++) {
                var _body = fighters[_i];
                var _box = _body.pushbox();
                _body.x += max(left, min(right - _box.w, _box.x)) - _box.x;
            }
            for (var _a = 0; _a < array_length(fighters); _a++) {
                for (var _b = _a + 1; _b < array_length(fighters); _b++) __part(fighters[_a], fighters[_b], _pushes);
            }
            if (array_length(_pushes) == 0 || _pass == __HITSMITH_MOST_PASSES) return;
            for (var _p = 0; _p < array_length(_pushes); _p++) {
                var _push = _pushes[_p];
                _push.body.x += _push.dx;
                _push.body.y += _push.dy;
            }
        }
    };

    /// @param {Struct.HitsmithBody} _first
    /// @param {Struct.HitsmithBody} _second
    /// @param {Array<Struct>} _pushes is added to
    /// @ignore
    static __part = function(_first, _second, _pushes) {
        var _a = _first.pushbox(), _b = _second.pushbox();
        if (!hitsmith_overlaps(_a, _b)) return;
        var _order = (2 * _b.x + _b.w) - (2 * _a.x + _a.w);
        var _first_on_left = _order > 0;
        if (_order == 0) _first_on_left = (_first.facing > 0) != (_first.facing == _second.facing && _first.y < _second.y);
        var _left = _first_on_left ? _a : _b, _right = _first_on_left ? _b : _a;
        var _depth = _left.x + _left.w - _right.x;
        var _first_above = 2 * _a.y + _a.h <= 2 * _b.y + _b.h;
        var _height = _first_above ? _a.y + _a.h - _b.y : _b.y + _b.h - _a.y;
        if (fighters[0].data.above && _height < _depth) {
            var _dy = ceil(_height / 2) * (_first_above ? 1 : -1);
            array_push(_pushes, { body: _first, dx: 0, dy: -_dy }, { body: _second, dx: 0, dy: _dy });
            return;
        }
        var _on_left = _first_on_left ? _first : _second, _on_right = _first_on_left ? _second : _first;
        var _leftward = _right.x + _right.w >= right ? _depth : ceil(_depth / 2);
        var _rightward = _left.x <= left ? _depth : ceil(_depth / 2);
        array_push(_pushes, { body: _on_left, dx: -_leftward, dy: 0 }, { body: _on_right, dx: _rightward, dy: 0 });
    };

    #endregion

    #region Projectiles. A shot's place follows from its launch and its age.

    /// @param {Struct.HitsmithBody} _body
    /// @ignore
    static __launch = function(_body) {
        if (_body.into != 1) return;
        for (var _i = 0; _i < array_length(_body.pose.projectiles); _i++) {
            var _projectile = _body.pose.projectiles[_i];
            var _hit = hitsmith_find(_body.animation.hits, "id", _projectile.hit);
            var _shot = {
                owner: _body, projectile: _projectile, radius: _projectile.radius, hit: _hit, move: _body.animation.name,
                swing: _body.swing, struck: [], origin_x: _body.x, origin_y: _body.y, facing: _body.facing * _body.flip
            };
            launched++;
            _shot.serial = launched;
            _shot.born = tick;
            __age(_shot);
            array_push(shots, _shot);
        }
    };

    /// @param {Struct} _shot
    /// @ignore
    static __age = function(_shot) {
        _shot.age = tick - _shot.born;
        var _place = __hitsmith_fine_place(_shot, _shot.age);
        _shot.fine_x = _place.x;
        _shot.fine_y = _place.y;
        _shot.x = _place.x / HITSMITH_FINE;
        _shot.y = _place.y / HITSMITH_FINE;
    };

    /// @param {Struct} _shot
    /// @returns {Bool}
    /// @ignore
    static __spent = function(_shot) {
        var _projectile = _shot.projectile;
        return _shot.age >= (_projectile.arrival > 0 ? min(_projectile.life, _projectile.arrival) : _projectile.life)
            || (array_length(_shot.struck) > 0 && !_projectile.pierce)
            || _shot.fine_x <= left * HITSMITH_FINE || _shot.fine_x >= right * HITSMITH_FINE;
    };

    #endregion

    #region Touches: every hit that reaches a fighter, found before any is applied.

    /// @param {Struct.HitsmithBody} _body
    /// @param {Array<Struct>} _touches is added to
    /// @ignore
    static __touch_by_hitboxes = function(_body, _touches) {
        var _hitboxes = _body.hitboxes(), _found = [];
        var _push = { x: _body.clip.dx * _body.facing, y: _body.clip.dy };
        for (var _h = 0; _h < array_length(_hitboxes); _h++) {
            var _hit = hitsmith_find(_body.animation.hits, "id", _hitboxes[_h].hit);
            for (var _t = 0; _t < array_length(fighters); _t++) {
                var _target = fighters[_t];
                if (_target == _body || !__hitsmith_may_strike(_found, _hit, _target, 0)) continue;
                if (!__hitsmith_may_strike(_body.struck, _hit, _target, _body.tick) || !_target.__is_open_to(_hit, "strike")) continue;
                if (!hitsmith_overlaps_any(_hitboxes[_h], _target.hurtboxes())) continue;
                var _away = _push;
                if (!_body.data.above && _target.x != _body.x) _away = { x: sign(_target.x - _body.x), y: 0 };
                _found = __hitsmith_having(_found, _hit, _target, 0);
                array_push(_touches, {
                    by: _body, target: _target, hit: _hit, move: _body.animation.name, swing: _body.swing, shot: undefined,
                    push: _push, away: _away
                });
            }
        }
    };

    /// @param {Struct} _shot
    /// @param {Array<Struct>} _touches is added to
    /// @ignore
    static __touch_by_shot = function(_shot, _touches) {
        var _nearest = 0, _targets = [];
        for (var _i = 0; _i < array_length(fighters); _i++) {
            var _body = fighters[_i];
            if (_body == _shot.owner || !__hitsmith_may_strike(_shot.struck, _shot.hit, _body, _shot.age)) continue;
            var _distance = _body.__is_open_to(_shot.hit, "projectile") ? __hitsmith_reach(_shot, _body) : undefined;
            if (is_undefined(_distance)) continue;
            // A shot that does not pierce ends on the first body along its path.
            if (_shot.projectile.pierce) _distance = 0;
            if (array_length(_targets) == 0 || _distance < _nearest) {
                _nearest = _distance;
                _targets = [];
            }
            if (_distance == _nearest) array_push(_targets, _body);
        }
        for (var _t = 0; _t < array_length(_targets); _t++) {
            var _target = _targets[_t], _push = { x: _shot.facing, y: 0 };
            if (_target.data.above) _push = { x: _shot.projectile.dx * _shot.facing, y: _shot.projectile.dy };
            array_push(_touches, {
                by: _shot.owner, target: _target, hit: _shot.hit, move: _shot.move, swing: _shot.swing, shot: _shot,
                push: _push, away: _push
            });
        }
    };

    /// @param {Array<Struct>} _found
    /// @returns {Array<Struct>} the contacts
    /// @ignore
    static __apply = function(_found) {
        if (array_length(_found) == 0) return [];
        var _touches = __hitsmith_without_dropped_throws(_found), _impacts = [], _contacts = [];
        array_sort(_touches, __hitsmith_in_order);
        for (var _f = 0; _f < array_length(fighters); _f++) array_push(_impacts, new __HitsmithImpact(fighters[_f]));
        for (var _t = 0; _t < array_length(_touches); _t++) {
            var _impact = _impacts[_touches[_t].target.index];
            array_push(_contacts, _impact.take(_touches[_t]));
        }
        for (var _s = 0; _s < array_length(_impacts); _s++) _impacts[_s].settle();
        for (var _r = 0; _r < array_length(_impacts); _r++) _impacts[_r].recoil(left, right);
        for (var _c = 0; _c < array_length(_touches); _c++) __credit(_touches[_c], _contacts[_c].blocked);
        return _contacts;
    };

    /// @desc Tells the swing, and the shot, what they have done. Only a melee hit freezes its owner.
    /// @param {Struct} _touch
    /// @param {Bool} _blocked
    /// @ignore
    static __credit = function(_touch, _blocked) {
        var _owner = _touch.by, _shot = _touch.shot;
        if (_owner.swing == _touch.swing) {
            _owner.hit = _owner.hit || !_blocked;
            _owner.blocked = _owner.blocked || _blocked;
        }
        if (is_undefined(_shot)) {
            _owner.struck = __hitsmith_having(_owner.struck, _touch.hit, _touch.target, _owner.tick);
            _owner.frozen = max(_owner.frozen, _touch.hit.hitstop);
            hitstop = max(hitstop, _touch.hit.hitstop);
        } else {
            _shot.struck = __hitsmith_having(_shot.struck, _touch.hit, _touch.target, _shot.age);
        }
    };

    #endregion
}

/// @desc One fighter in a fight, from HitsmithFight.add. You may set x, y and facing between steps, to whole numbers.
/// Read animation, frame, state ("free", "move" or "stun"), damage, combo and events.
/// @param {Struct} _data
function HitsmithBody(_data) constructor {
    index = 0;
    x = 0;
    y = 0;
    facing = 1;
    damage = 0; // all that it has taken
    combo = 0; // the hits that it has taken since it could last act
    events = []; // the names to act on, on this tick
    move = 0;
    frozen = 0; // the hitstop that is left
    running = false; // whether the last step was not hitstop
    slide_x = 0; // the pushback that is left
    slide_y = 0;

    // A flight has fine speeds, the height that it started from, and an age.
    flying = false;
    arc_x = 0;
    arc_y = 0;
    arc_down = 0;
    arc_from = 0;
    arc_age = 0;

    // Swings are counted, so that a shot can tell whether its own still plays.
    swing = 0;
    struck = [];
    hit = false;
    blocked = false;

    /// @desc Takes new data, for tuning while the game runs. The fighter goes back to idle.
    /// @param {Struct} _data
    static reload = function(_data) {
        data = _data;
        view = data.views[0];
        __enter("free", "idle", "none");
        __show();
    };

    /// @desc Whether the next step will obey any input.
    /// @returns {Bool}
    static can_act = function() {
        return locked == 0 && frozen == 0;
    };

    /// @returns {Bool}
    static airborne = function() {
        return flying || (y < 0 && !data.above);
    };

    /// @desc Knocked down, and so beyond reach.
    /// @returns {Bool}
    static down = function() {
        return knockdown > 0 && age > 0 && age >= lands && age <= lands + knockdown;
    };

    /// @desc Hitboxes and projectiles count in a move, and in a free stance that loops.
    /// @returns {Bool}
    static armed = function() {
        return state == "move" || (state == "free" && loops);
    };

    /// @returns {Struct}
    static pushbox = function() {
        return hitsmith_place(pose.pushbox, x, y, facing * (pose.ownPushbox ? flip : 1), 1);
    };

    /// @returns {Array<Struct>}
    static hurtboxes = function() {
        return down() ? [] : __placed(pose.hurtboxes);
    };

    /// @returns {Array<Struct>}
    static hitboxes = function() {
        return armed() ? __placed(pose.hitboxes) : [];
    };

    /// @desc The boxes of one of your own kinds.
    /// @param {String} _kind
    /// @returns {Array<Struct>}
    static boxes = function(_kind) {
        return __placed(__hitsmith_of_kind(pose.boxes, _kind));
    };

    /// @desc A named point of this frame as { x, y }, or undefined.
    /// @param {String} _name
    /// @returns {Struct,Undefined}
    static point = function(_name) {
        var _point = hitsmith_find(pose.points, "name", _name);
        if (is_undefined(_point)) return undefined;
        var _x = x + _point.x * facing * flip, _y = y + _point.y;
        return { x: _x, y: _y };
    };

    #region Each fighter obeys its input, and moves.

    /// @param {Array<Struct>} _boxes
    /// @returns {Array<Struct>}
    /// @ignore
    static __placed = function(_boxes) {
        var _result = [];
        for (var _i = 0; _i < array_length(_boxes); _i++) array_push(_result, hitsmith_place(_boxes[_i], x, y, facing * flip, 1));
        return _result;
    };

    /// @param {String} _state
    /// @param {String} _stance
    /// @param {String} _guard
    /// @ignore
    static __enter = function(_state, _stance, _guard) {
        state = _state;
        stance = _stance;
        guard = _guard;
        walk = 0;
        age = 0; // the ticks that it has been in its state
        locked = 0; // the ticks until it can act
        lands = 0; // the age at which a stunned fighter lands
        knockdown = 0; // the ticks that it then lies down
    };

    /// @desc Finds the animation, the tick within it and the frame that the state shows.
    /// @ignore
    static __show = function() {
        var _stance = stance;
        tick = age;
        if (down()) {
            _stance = "down";
            tick -= max(0, lands - 1);
        } else if (age < lands) {
            _stance = "launched";
        }
        clip = state == "move" ? view.moves[move] : view.stances[$ _stance];
        animation = data.animations[clip.animation];
        flip = clip.flip; // -1 while a direction is shown by mirroring the opposite one
        loops = animation.loop && !clip.still;
        if (state != "move" && (loops || _stance == "idle" || _stance == "walk")) {
            tick = (max(0, tick - 1) % (clip.still ? animation.frames[0].ticks : animation.total)) + 1;
        }
        var _at = hitsmith_seek(animation, tick);
        frame = clip.still ? 0 : _at.frame;
        into = clip.still ? tick : _at.into;
        pose = animation.frames[frame];
    };

    /// @param {Struct} _clip
    /// @returns {Bool}
    /// @ignore
    static __cancels_into = function(_clip) {
        if (state != "move") return false;
        for (var _i = 0; _i < array_length(pose.cancels); _i++) {
            var _cancel = pose.cancels[_i];
            var _met = _cancel.on == "always" || (hit && _cancel.on != "block") || (blocked && _cancel.on != "hit");
            if (_met && view.moves[_cancel.move].animation == _clip.animation) return true;
        }
        return false;
    };

    /// @param {Real} _x
    /// @param {Real} _y
    /// @param {Real} _down
    /// @param {Real} _from
    /// @ignore
    static __fly = function(_x, _y, _down, _from) {
        flying = true;
        arc_x = _x;
        arc_y = _y;
        arc_down = _down;
        arc_from = _from;
        arc_age = 0;
    };

    /// @param {Real} _ticks
    /// @returns {Bool}
    /// @ignore
    static __lands_by = function(_ticks) {
        return arc_from * HITSMITH_FINE + __hitsmith_fallen(arc_down, data.speeds.gravity, _ticks) >= 0
            || _ticks >= __HITSMITH_LONGEST_FLIGHT;
    };

    /// @param {Bool} _crouch
    /// @param {String} _guard
    /// @param {Real} _walk
    /// @returns {String}
    /// @ignore
    static __free_stance = function(_crouch, _guard, _walk) {
        if (flying) {
            var _rising = arc_down + data.speeds.gravity * (arc_age + 1) < 0;
            return (_rising || !view.stances.fall.own) ? "jump" : "fall";
        }
        var _low = _guard == "low" || (_crouch && _guard != "high" && !data.above);
        if (_guard != "none") return _low ? "crouchBlock" : "block";
        if (_low) return "crouch";
        return _walk != 0 ? "walk" : "idle";
    };

    /// @param {Struct} _input
    /// @param {Real} _walk
    /// @ignore
    static __be_free = function(_input, _walk) {
        var _guard = flying ? "none" : (_input[$ "guard"] ?? "none");
        var _stance = __free_stance(_input[$ "crouch"] ?? false, _guard, _walk);
        var _held = (state == "free" && stance == _stance) ? age : 0;
        __enter("free", _stance, _guard);
        age = _held;
        walk = _stance == "walk" ? _walk : 0;
    };

    /// @desc The index of the move that an input starts; -1 if it asks for none that the fighter can start now.
    /// @param {Struct} _input
    /// @returns {Real}
    /// @ignore
    static __started_by = function(_input) {
        var _name = _input[$ "move"];
        if (is_undefined(_name)) return -1;
        var _index = hitsmith_index(data, _name);
        var _clip = view.moves[_index];
        var _suits = data.above || data.animations[_clip.animation].air == airborne();
        return (_suits && (locked == 0 || __cancels_into(_clip))) ? _index : -1;
    };

    /// @param {Struct} _input
    /// @ignore
    static __obey = function(_input) {
        var _acts = locked == 0, _speeds = data.speeds, _face = sign(_input[$ "face"] ?? 0);
        if (_acts && data.above) {
            view = __hitsmith_view(data, sign(_input[$ "aim_x"] ?? 0) * facing, sign(_input[$ "aim_y"] ?? 0)) ?? view;
        }
        if (_acts && !flying && _face != 0) facing = _face;
        var _walk = sign(_input[$ "walk"] ?? 0) * (data.above ? 1 : facing);
        var _started = __started_by(_input);
        var _jumps = _started < 0 && (_input[$ "jump"] ?? false) && !data.above && !airborne()
            && (_acts || (view.stances.jump.own && __cancels_into(view.stances.jump)));
        var _doing = (state == "move" && !_acts) ? animation : undefined;
        if (_started >= 0) _doing = data.animations[view.moves[_started].animation];
        if (_jumps) {
            __fly(facing * _walk * _speeds.walk, 0, -_speeds.jump, 0);
        } else if (!flying && airborne() && (is_undefined(_doing) ? _speeds.ownGravity : _doing.air)) {
            __fly(0, 0, 0, y);
        }
        if (_started >= 0) {
            __enter("move", "idle", "none");
            move = _started;
            locked = _doing.total;
        } else if (_acts || _jumps) {
            __be_free(_input, _walk);
        }
        if (_acts) combo = 0;
    };

    /// @desc How far a move or a walk goes on this tick, forward and down, as { x, y }.
    /// @returns {Struct}
    /// @ignore
    static __stride = function() {
        if (state == "move") {
            var _x = __hitsmith_share(pose.moveX * flip, into, pose.ticks), _y = __hitsmith_share(pose.moveY, into, pose.ticks);
            return { x: _x, y: _y };
        }
        var _stride = __hitsmith_along(view.dx, view.dy, walk * __hitsmith_share(data.speeds.walk, age, HITSMITH_FINE));
        if (!data.above && !flying) _stride.y += data.speeds.sink;
        return _stride;
    };

    /// @desc One tick's travel and flight, with half of the pushback that is left.
    /// @ignore
    static __travel = function() {
        var _stride = __stride(), _rest_x = __hitsmith_divide(slide_x, 2), _rest_y = __hitsmith_divide(slide_y, 2);
        x += facing * _stride.x + slide_x - _rest_x;
        y += _stride.y + slide_y - _rest_y;
        slide_x = _rest_x;
        slide_y = _rest_y;
        if (!flying) {
            if (!data.above) y = min(0, y);
            return;
        }
        if (!data.above) arc_from += _stride.y;
        arc_age++;
        flying = !__lands_by(arc_age);
        x += __hitsmith_share(arc_x, arc_age, HITSMITH_FINE);
        if (data.above) {
            y += __hitsmith_share(arc_y, arc_age, HITSMITH_FINE);
        } else {
            y = flying ? arc_from + __hitsmith_divide(__hitsmith_fallen(arc_down, data.speeds.gravity, arc_age), HITSMITH_FINE) : 0;
        }
    };

    /// @param {Struct} _input
    /// @ignore
    static __advance = function(_input) {
        var _guard = _input[$ "guard"] ?? "none";
        if (state == "stun" && guard != "none" && _guard != "none" && _guard != guard) {
            if (_guard != "any") stance = _guard == "low" ? "crouchBlock" : "block";
            guard = _guard;
        }
        events = [];
        running = frozen == 0;
        if (!running) {
            frozen--;
            __show();
            return;
        }
        __obey(_input);
        age++;
        locked = max(0, locked - 1);
        __show();
        var _flew = flying;
        __travel();
        // Landing ends a jump, and an air move with it.
        if (_flew && !flying && state != "stun") {
            __enter("free", "idle", "none");
            age = 1;
            __show();
        }
        if (tick == 1) {
            swing++;
            struck = [];
            hit = false;
            blocked = false;
        }
        if (into == 1 && !clip.still) events = pose.events;
    };

    /// @desc Whether a hit can touch this fighter at all, wherever it lands.
    /// @param {Struct} _hit
    /// @param {String} _threat
    /// @returns {Bool}
    /// @ignore
    static __is_open_to = function(_hit, _threat) {
        var _grabs = _hit.guard == "throw";
        for (var _i = 0; _i < array_length(pose.immune); _i++) {
            if (pose.immune[_i] == (_grabs ? "throw" : _threat)) return false;
        }
        return !down() && !(_grabs && (airborne() || state == "stun"));
    };

    #endregion

    reload(_data);
}

/// @desc What one tick's touches do to one fighter. They add up or take the most, so their order cannot matter.
/// @param {Struct.HitsmithBody} _body
/// @ignore
function __HitsmithImpact(_body) constructor {
    body = _body;
    hitstop = 0;
    hitstun = -1; // until a hit gets through
    blockstun = 0;
    knockdown = 0;
    low = false;
    slide_x = 0;
    slide_y = 0;
    launch = undefined;
    pushes = [];

    /// @param {Struct} _touch
    /// @returns {Struct} the contact
    static take = function(_touch) {
        var _body = body, _hit = _touch.hit;
        var _blocked = _body.guard != "none" && _hit.guard != "none" && _hit.guard != "throw"
            && (_hit.guard == "mid" || _body.guard == "any" || _body.guard == _hit.guard);
        var _armoured = !_blocked && _hit.guard != "throw" && _body.state != "stun" && _body.pose.armour;
        var _counter = _body.state == "move" && _body.age < _body.animation.firstActive;
        var _damage = _blocked ? _hit.chip : _hit.damage;
        _body.damage += _damage;
        if (!_blocked) _body.combo += 1;
        hitstop = max(hitstop, _hit.hitstop);
        if (_blocked) {
            blockstun = max(blockstun, _hit.blockstun);
            low = low || _hit.guard == "low";
        } else if (!_armoured) {
            hitstun = max(hitstun, _hit.hitstun + (_counter ? _hit.counter : 0));
            knockdown = max(knockdown, _hit.knockdown);
            if (_hit.launches) {
                var _away = __hitsmith_along(_touch.away.x, _touch.away.y, _hit.launchXFine);
                launch ??= { x: 0, y: 0, down: 0 };
                launch.x += _away.x;
                launch.y += _away.y;
                launch.down += _hit.launchYFine;
            }
        }
        if (!_armoured) {
            var _push = __hitsmith_along(_touch.push.x, _touch.push.y, _hit.pushback);
            slide_x += _push.x;
            slide_y += _push.y;
            array_push(pushes, { touch: _touch, x: _push.x });
        }
        var _combo = _blocked ? 0 : _body.combo;
        return {
            by: _touch.by, target: _body, hit: _hit, move: _touch.move, shot: _touch.shot,
            blocked: _blocked, armoured: _armoured, damage: _damage, combo: _combo, counter: _counter
        };
    };

    /// @desc The frame on screen stays as it was tested, so that this tick shows what touched.
    static settle = function() {
        body.frozen = max(body.frozen, hitstop);
        if (array_length(pushes) == 0) return;
        if (!is_undefined(launch)) {
            slide_x = 0;
            slide_y = 0;
        }
        body.slide_x = slide_x;
        body.slide_y = slide_y;
        if (hitstun >= 0) {
            stun();
        } else {
            body.__enter("stun", low ? "crouchBlock" : body.stance, body.guard);
            body.locked = blockstun;
        }
    };

    static stun = function() {
        var _height = body.data.above ? 0 : body.y, _lands = 0;
        if (!is_undefined(launch)) {
            body.__fly(launch.x, launch.y, launch.down, _height);
        } else if (body.flying && body.state == "stun") {
            // A juggle that does not launch leaves the flight, and what follows it, as they were.
            knockdown = max(knockdown, body.knockdown);
        } else if (body.flying || (body.airborne() && (knockdown > 0 || body.data.speeds.ownGravity))) {
            body.__fly(0, 0, 0, _height);
        }
        if (body.flying) {
            _lands = 1;
            while (!body.__lands_by(body.arc_age + _lands)) _lands++;
        }
        body.__enter("stun", "hurt", "none");
        body.locked = max(hitstun, _lands + knockdown);
        body.lands = _lands;
        body.knockdown = knockdown;
    };

    /// @desc Gives melee attackers the pushback that a wall will stop, each in proportion to its own.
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
        for (var _w = 0; _w < array_length(pushes); _w++) _whole += max(0, _way * pushes[_w].x);
        for (var _i = 0; _i < array_length(pushes); _i++) {
            var _touch = pushes[_i].touch, _own = max(0, _way * pushes[_i].x);
            if (is_undefined(_touch.shot)) _touch.by.slide_x -= _way * __hitsmith_divide(_stopped * _own, _whole);
        }
    };
}

#region Arithmetic and memory

/// @desc So many pixels in one of the eight directions, as { x, y }.
/// @param {Real} _dx
/// @param {Real} _dy
/// @param {Real} _pixels
/// @returns {Struct}
/// @ignore
function __hitsmith_along(_dx, _dy, _pixels) {
    var _each = (_dx == 0 || _dy == 0) ? _pixels : sign(_pixels) * floor((abs(_pixels) * 707 + 500) / HITSMITH_FINE);
    return { x: _dx * _each, y: _dy * _each };
}

/// @param {Real} _down
/// @param {Real} _gravity
/// @param {Real} _ticks
/// @returns {Real}
/// @ignore
function __hitsmith_fallen(_down, _gravity, _ticks) {
    return _down * _ticks + _gravity * ((_ticks * (_ticks + 1)) / 2);
}

/// @desc Where a shot is at an age, as a fine { x, y }.
/// @param {Struct} _shot
/// @param {Real} _age
/// @returns {Struct}
/// @ignore
function __hitsmith_fine_place(_shot, _age) {
    var _flight = _shot.projectile, _arrival = _shot.projectile.arrival;
    var _x = _flight.x * HITSMITH_FINE + _flight.vxFine * _age, _y = _flight.y * HITSMITH_FINE;
    if (_arrival == 0) {
        _y += __hitsmith_fallen(_flight.vyFine, _flight.gravityFine, _age);
    } else {
        var _bend_x = (_flight.targetX - _flight.x) * HITSMITH_FINE - _flight.vxFine * _arrival;
        var _bend_y = (_flight.targetY - _flight.y) * HITSMITH_FINE - _flight.vyFine * _arrival;
        _x += __hitsmith_divide(_bend_x * _age * _age, _arrival * _arrival);
        _y += _flight.vyFine * _age + __hitsmith_divide(_bend_y * _age * _age, _arrival * _arrival);
    }
    return { x: _shot.origin_x * HITSMITH_FINE + _x * _shot.facing, y: _shot.origin_y * HITSMITH_FINE + _y };
}

/// @desc From the start of this tick's path to the nearest bounds of a hurtbox that the shot meets; undefined if it meets none.
/// @param {Struct} _shot
/// @param {Struct.HitsmithBody} _target
/// @returns {Real,Undefined}
/// @ignore
function __hitsmith_reach(_shot, _target) {
    var _from = __hitsmith_fine_place(_shot, max(0, _shot.age - 1)), _boxes = _target.hurtboxes(), _least = undefined;
    var _path = { x1: _from.x, y1: _from.y, x2: _shot.fine_x, y2: _shot.fine_y };
    for (var _i = 0; _i < array_length(_boxes); _i++) {
        var _box = _boxes[_i];
        if (!hitsmith_sweeps(_path, _shot.radius * HITSMITH_FINE, _box)) continue;
        var _distance = max(0, _box.x * HITSMITH_FINE - _from.x, _from.x - (_box.x + _box.w) * HITSMITH_FINE)
            + max(0, _box.y * HITSMITH_FINE - _from.y, _from.y - (_box.y + _box.h) * HITSMITH_FINE);
        _least = min(_least ?? _distance, _distance);
    }
    return _least;
}

/// @desc A fighter that is struck drops its throw.
/// @param {Array<Struct>} _touches
/// @returns {Array<Struct>}
/// @ignore
function __hitsmith_without_dropped_throws(_touches) {
    var _kept = [];
    for (var _i = 0; _i < array_length(_touches); _i++) {
        var _touch = _touches[_i], _struck = false;
        for (var _j = 0; _j < array_length(_touches); _j++) {
            if (_touches[_j].target == _touch.by && _touches[_j].hit.guard != "throw") _struck = true;
        }
        if (!_struck || _touch.hit.guard != "throw" || !is_undefined(_touch.shot)) array_push(_kept, _touch);
    }
    return _kept;
}

/// @param {Struct} _a a touch
/// @param {Struct} _b another
/// @returns {Real}
/// @ignore
function __hitsmith_in_order(_a, _b) {
    var _a_shot = is_undefined(_a.shot) ? 0 : _a.shot.serial, _b_shot = is_undefined(_b.shot) ? 0 : _b.shot.serial;
    if (_a.by != _b.by) return _a.by.index - _b.by.index;
    if (_a.hit.id != _b.hit.id) return _a.hit.id - _b.hit.id;
    if (_a_shot != _b_shot) return _a_shot - _b_shot;
    return _a.target.index - _b.target.index;
}

/// @desc A swing or a shot remembers whom it has struck, and when.
/// @param {Array<Struct>} _struck
/// @param {Struct} _hit
/// @param {Struct.HitsmithBody} _target
/// @param {Real} _tick
/// @returns {Bool}
/// @ignore
function __hitsmith_may_strike(_struck, _hit, _target, _tick) {
    for (var _i = 0; _i < array_length(_struck); _i++) {
        var _earlier = _struck[_i];
        if (_earlier.hit == _hit.id && _earlier.target == _target.index) return _hit.rehit > 0 && _tick - _earlier.tick >= _hit.rehit;
    }
    return true;
}

/// @desc The list with one more strike. It is replaced, never changed, so that saved states can share it.
/// @param {Array<Struct>} _struck
/// @param {Struct} _hit
/// @param {Struct.HitsmithBody} _target
/// @param {Real} _tick
/// @returns {Array<Struct>}
/// @ignore
function __hitsmith_having(_struck, _hit, _target, _tick) {
    var _all = [{ hit: _hit.id, target: _target.index, tick: _tick }];
    for (var _i = 0; _i < array_length(_struck); _i++) {
        if (_struck[_i].hit != _hit.id || _struck[_i].target != _target.index) array_push(_all, _struck[_i]);
    }
    return _all;
}

/// @desc A shallow copy will do: what a fighter or a shot holds is replaced, never changed.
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

#endregion
