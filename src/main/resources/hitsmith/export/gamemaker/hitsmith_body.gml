#macro __HITSMITH_LONGEST_FLIGHT 3600

/// @desc One fighter in a fight, from HitsmithFight.add. You may set x, y, z, facing and hp between steps, to whole numbers.
/// Read animation, frame, state ("free", "move", "stun" or "defeated"), team, invulnerable, damage, combo and events.
/// @param {Struct} _data
function HitsmithBody(_data) constructor {
    index = 0;
    team = 0;
    x = 0;
    y = 0;
    z = 0; // on a belt, how far from the camera it stands
    facing = 1;
    invulnerable = 0; // above 0 while a hit has left it beyond reach
    damage = 0; // all that it has taken
    combo = 0; // the hits that it has taken since it could last act
    events = []; // the names of the frame events that fire on this tick
    move = 0;
    frozen = 0; // the hitstop that is left
    running = false; // whether the last step was not hitstop

    // Whether the fighter is in a jump, fall or launch.
    // The arc fields hold its speeds in thousandths of a pixel, its starting height and the ticks so far.
    flying = false;
    arc_x = 0;
    arc_y = 0;
    arc_down = 0;
    arc_from = 0;
    arc_age = 0;

    // Counts the animations started, so that a projectile can tell whether the animation that launched it is still playing.
    swing = 0;
    struck = [];
    swing_hit = false;
    swing_blocked = false;

    /// @desc Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.
    /// @param {Struct} _data
    static reload = function(_data) {
        data = _data;
        view = data.views[0];
        hp = data[$ "health"] ?? -1; // the remaining health, or -1 for a fighter that is never defeated. GameMaker reserves the name "health"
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

    /// @desc Whether the fighter is lying knocked down, when nothing can hit it.
    /// @returns {Bool}
    static down = function() {
        return knockdown > 0 && age > 0 && age >= lands && age <= lands + knockdown;
    };

    /// @returns {Bool}
    static defeated = function() {
        return state == "defeated";
    };

    /// @desc Whether the fighter's hitboxes and projectiles are in effect.
    /// They are during a move, and during a looping stance while the fighter is free to act.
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
        return (down() || defeated()) ? [] : __placed(pose.hurtboxes);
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

    /// @param {Array<Struct>} _boxes
    /// @returns {Array<Struct>}
    /// @ignore
    static __placed = function(_boxes) {
        var _result = [];
        for (var _i = 0; _i < array_length(_boxes); _i++) array_push(_result, hitsmith_place(_boxes[_i], x, y, facing * flip, 1));
        return _result;
    };

    /// @desc Runs one update: the fighter obeys the input if it can, and then moves.
    /// @param {Struct} _input
    /// @param {Bool} _ticked false while hitstop pauses the fight's clock
    /// @ignore
    static __advance = function(_input, _ticked) {
        var _guard = _input[$ "guard"] ?? "none";
        if (state == "stun" && guard != "none" && _guard != "none" && _guard != guard) {
            if (_guard != "any") stance = _guard == "low" ? "crouchBlock" : "block";
            guard = _guard;
        }
        if (_ticked) invulnerable = max(0, invulnerable - 1);
        events = [];
        running = frozen == 0;
        if (!running) {
            frozen--;
            __show();
            return;
        }
        __obey(_input);
        age++;
        if (!defeated()) locked = max(0, locked - 1);
        __show();
        var _flew = flying;
        __travel();
        // Landing ends a jump, and an air move with it.
        if (_flew && !flying && (state == "free" || state == "move")) {
            __enter("free", "idle", "none");
            age = 1;
            __show();
        }
        if (tick == 1) {
            swing++;
            struck = [];
            swing_hit = false;
            swing_blocked = false;
        }
        if (into == 1 && !clip.still) events = pose.events;
    };

    /// @param {Struct} _input
    /// @ignore
    static __obey = function(_input) {
        var _acts = locked == 0, _speeds = data.speeds, _face = sign(_input[$ "face"] ?? 0);
        if (_acts && data.above) __aim(sign(_input[$ "aim_x"] ?? 0), sign(_input[$ "aim_y"] ?? 0));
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

    /// @desc In a top-down game, each direction has its own versions of the moves and stances.
    /// @param {Real} _dx
    /// @param {Real} _dy
    /// @ignore
    static __aim = function(_dx, _dy) {
        view = __hitsmith_view(data, _dx * facing, _dy) ?? view;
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

    /// @param {Struct} _clip
    /// @returns {Bool}
    /// @ignore
    static __cancels_into = function(_clip) {
        if (state != "move") return false;
        for (var _i = 0; _i < array_length(pose.cancels); _i++) {
            var _cancel = pose.cancels[_i];
            var _met = _cancel.on == "always" || (swing_hit && _cancel.on != "block") || (swing_blocked && _cancel.on != "hit");
            if (_met && view.moves[_cancel.move].animation == _clip.animation) return true;
        }
        return false;
    };

    /// @param {Struct} _input
    /// @param {Real} _walk
    /// @ignore
    static __be_free = function(_input, _walk) {
        var _guard = flying ? "none" : (_input[$ "guard"] ?? "none");
        var _low = _guard == "low" || ((_input[$ "crouch"] ?? false) && _guard != "high" && !data.above);
        var _further = is_undefined(data.speeds[$ "walkZ"]) ? 0 : sign(_input[$ "walk_z"] ?? 0);
        var _stance = (_walk != 0 || _further != 0) ? "walk" : "idle";
        if (flying) {
            var _rising = arc_down + data.speeds.gravity * (arc_age + 1) < 0;
            _stance = (_rising || !view.stances.fall.own) ? "jump" : "fall";
        } else if (_guard != "none") {
            _stance = _low ? "crouchBlock" : "block";
        } else if (_low) {
            _stance = "crouch";
        }
        var _kept = (state == "free" && stance == _stance) ? age : 0;
        __enter("free", _stance, _guard);
        age = _kept;
        walk = _stance == "walk" ? _walk : 0;
        walk_z = _stance == "walk" ? _further : 0;
    };

    /// @desc One tick's travel, pushback and flight.
    /// @ignore
    static __travel = function() {
        var _pace = __hitsmith_per_axis(view.dx, view.dy, walk * __hitsmith_share(data.speeds.walk, age, HITSMITH_FINE));
        var _sink = (data.above || flying) ? 0 : data.speeds.sink;
        var _forward = state == "move" ? __hitsmith_share(pose.moveX * flip, into, pose.ticks) : view.dx * _pace;
        var _down = state == "move" ? __hitsmith_share(pose.moveY, into, pose.ticks) : view.dy * _pace + _sink;
        x += facing * _forward;
        y += _down;
        z += walk_z * __hitsmith_share(data.speeds[$ "walkZ"] ?? 0, age, HITSMITH_FINE);
        __slide();
        if (!flying) {
            if (!data.above) y = min(0, y);
            return;
        }
        if (!data.above) arc_from += _down;
        arc_age++;
        flying = !__lands_by(arc_age);
        x += __hitsmith_share(arc_x, arc_age, HITSMITH_FINE);
        if (data.above) {
            y += __hitsmith_share(arc_y, arc_age, HITSMITH_FINE);
        } else {
            y = flying ? arc_from + __hitsmith_divide(__hitsmith_fallen(arc_down, data.speeds.gravity, arc_age), HITSMITH_FINE) : 0;
        }
    };

    /// @desc Pushback slows evenly over its duration. If the duration is 0, the fighter moves half of the remaining distance on each tick.
    /// @ignore
    static __slide = function() {
        push_age++;
        var _left_x = push_ticks > 0 ? push_x - __hitsmith_eased(push_x, push_age, push_ticks) : __hitsmith_divide(slide_x, 2);
        var _left_y = push_ticks > 0 ? push_y - __hitsmith_eased(push_y, push_age, push_ticks) : __hitsmith_divide(slide_y, 2);
        x += slide_x - _left_x;
        y += slide_y - _left_y;
        slide_x = _left_x;
        slide_y = _left_y;
        if (push_age >= push_ticks) __push(_left_x, _left_y, 0);
    };

    /// @desc Starts a pushback, in place of any other.
    /// @param {Real} _x
    /// @param {Real} _y
    /// @param {Real} _ticks
    /// @ignore
    static __push = function(_x, _y, _ticks) {
        slide_x = _x; // the remaining pushback
        slide_y = _y;
        push_x = _x;
        push_y = _y;
        push_ticks = _ticks;
        push_age = 0;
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

    /// @returns {Real}
    /// @ignore
    static __flight_left = function() {
        var _ticks = flying ? 1 : 0;
        while (flying && !__lands_by(arc_age + _ticks)) _ticks++;
        return _ticks;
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
        walk_z = 0;
        age = 0; // the ticks that it has been in its state
        locked = 0; // the ticks until it can act
        lands = 0; // the age at which a stunned fighter lands
        knockdown = 0; // the ticks that it then lies down
    };

    /// @desc Finds the animation, the tick within it and the frame that the state shows.
    /// @ignore
    static __show = function() {
        var _stance = stance;
        if (down()) {
            _stance = "down";
        } else if (age < lands) {
            _stance = "launched";
        }
        tick = (_stance == "down" || _stance == "death") ? age - max(0, lands - 1) : age;
        clip = state == "move" ? view.moves[move] : view.stances[$ _stance];
        animation = data.animations[clip.animation];
        flip = clip.flip; // -1 while a direction is shown by mirroring the opposite one
        loops = animation.loop && !clip.still;
        if (state != "move" && !defeated() && (loops || _stance == "idle" || _stance == "walk")) {
            tick = (max(0, tick - 1) % (clip.still ? animation.frames[0].ticks : animation.total)) + 1;
        }
        var _at = hitsmith_seek(animation, tick);
        frame = clip.still ? 0 : _at.frame;
        into = clip.still ? tick : _at.into;
        pose = animation.frames[frame];
    };

    /// @desc Whether a hit from a depth of _z is allowed to strike this fighter. Whether the boxes overlap is tested separately.
    /// @param {Struct.HitsmithBody} _by
    /// @param {Real} _z
    /// @param {Struct} _hit
    /// @param {String} _threat
    /// @returns {Bool}
    /// @ignore
    static __is_open_to = function(_by, _z, _hit, _threat) {
        if (_by.index == index || (team != 0 && _by.team == team) || abs(z - _z) > (_hit[$ "depth"] ?? 0)) return false;
        var _grabs = _hit.guard == "throw";
        for (var _i = 0; _i < array_length(pose.immune); _i++) {
            if (pose.immune[_i] == (_grabs ? "throw" : _threat)) return false;
        }
        return !down() && !defeated() && invulnerable == 0 && !(_grabs && (airborne() || state == "stun"));
    };

    /// @param {Struct} _impact
    /// @ignore
    static __stun = function(_impact) {
        var _height = data.above ? 0 : y, _lying = _impact.knockdown;
        if (_impact.launches) {
            __fly(_impact.launch_x, _impact.launch_y, _impact.launch_down, _height);
        } else if (flying && state == "stun") {
            // A hit that does not launch lets a stunned fighter continue its flight, and keeps the knockdown that was due on landing.
            _lying = max(_lying, knockdown);
        } else if (flying || (airborne() && (_lying > 0 || data.speeds.ownGravity))) {
            __fly(0, 0, 0, _height);
        }
        __enter("stun", "hurt", "none");
        lands = __flight_left();
        knockdown = _lying;
        locked = max(_impact.hitstun, lands + _lying);
    };

    /// @param {Real} _ticks
    /// @param {Bool} _low
    /// @ignore
    static __blockstun = function(_ticks, _low) {
        __enter("stun", _low ? "crouchBlock" : stance, guard);
        locked = _ticks;
    };

    /// @ignore
    static __defeat = function() {
        __enter("defeated", "death", "none");
        lands = __flight_left();
        locked = 1;
    };

    __push(0, 0, 0);
    reload(_data);
}
