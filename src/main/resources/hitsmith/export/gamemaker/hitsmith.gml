// Plays a fighter exported from Hitsmith. y grows downward.
// Collision functions test masks, and rectangle_in_rectangle counts touching, so the comparison is our own.

/// Reads a fighter's JSON from the Included Files. Fighters of one kind can share the result.
function hitsmith_load(_file) {
    var _buffer = buffer_load(_file);
    if (!buffer_exists(_buffer)) throw "there is no Included File named " + _file;
    var _text = buffer_read(_buffer, buffer_text);
    buffer_delete(_buffer);
    return json_parse(_text);
}

/// Boxes overlap when they share a pixel. Touching edges miss.
function hitsmith_overlaps(_a, _b) {
    return _a.x < _b.x + _b.w && _b.x < _a.x + _a.w && _a.y < _b.y + _b.h && _b.y < _a.y + _a.h;
}

function hitsmith_find(_list, _key, _value) {
    for (var _i = 0; _i < array_length(_list); _i++) {
        if (_list[_i][$ _key] == _value) return _list[_i];
    }
    return undefined;
}

/// The fighter stands at its owner's x and y, and takes its facing and scale from image_xscale.
function HitsmithFighter(_data, _owner) constructor {
    data = _data;
    owner = _owner;
    frozen = 0;

    static rest = function() {
        running = false;
        move_x = 0;
        move_y = 0;
        launches = [];
    };

    /// Starts an animation. The next step is its tick 1.
    static play = function(_name) {
        var _found = hitsmith_find(data.animations, "name", _name);
        if (is_undefined(_found)) throw "no animation named " + _name;
        animation = _found;
        tick = 0;
        frame = 0;
        finished = false;
        struck = [];
        rest();
    };

    /// Hitstop: the next so many steps do nothing.
    static freeze = function(_ticks) {
        frozen = max(frozen, _ticks);
    };

    static share = function(_distance, _into) {
        var _ticks = animation.frames[frame].ticks;
        return ((_distance * _into) div _ticks) - ((_distance * (_into - 1)) div _ticks);
    };

    /// Call once in Begin Step. Afterwards move_x and move_y say how far to move on this tick, launches lists the
    /// projectiles to create, and finished says that this was the last tick of an animation that does not loop.
    static step = function() {
        rest();
        if (frozen > 0) {
            frozen--;
            return;
        }
        if (tick == animation.total && animation.loop) {
            tick = 0;
            struck = [];
        }
        tick = min(tick + 1, animation.total + 1);
        finished = tick >= animation.total && !animation.loop;
        if (tick > animation.total) return;
        var _into = tick;
        for (frame = 0; _into > animation.frames[frame].ticks; frame++) _into -= animation.frames[frame].ticks;
        var _frame = animation.frames[frame], _across = owner.image_xscale, _scale = abs(owner.image_xscale);
        running = true;
        move_x = share(_frame.moveX, _into) * _across;
        move_y = share(_frame.moveY, _into) * _scale;
        for (var _i = 0; _into == 1 && _i < array_length(_frame.projectiles); _i++) {
            var _shot = _frame.projectiles[_i];
            var _x = owner.x + move_x + _shot.x * _across, _y = owner.y + move_y + _shot.y * _scale;
            var _hit = hitsmith_find(animation.hits, "id", _shot.hit);
            array_push(launches, {
                x: _x, y: _y, vx: _shot.vx * _across, vy: _shot.vy * _scale, gravity: _shot.gravity * _scale,
                radius: _shot.radius * _scale, hit: _hit, projectile: _shot
            });
        }
    };

    static world = function(_box) {
        var _scale = abs(owner.image_xscale);
        var _left = owner.image_xscale > 0 ? _box.x : -_box.x - _box.w;
        var _x = owner.x + _left * _scale, _y = owner.y + _box.y * _scale;
        return { x: _x, y: _y, w: _box.w * _scale, h: _box.h * _scale, hit: _box.hit, fields: _box.fields };
    };

    static placed = function(_boxes) {
        var _result = [];
        for (var _i = 0; _i < array_length(_boxes); _i++) array_push(_result, world(_boxes[_i]));
        return _result;
    };

    static pushbox = function() {
        return world(data.pushbox);
    };

    static hurtboxes = function() {
        return placed(animation.frames[frame].hurtboxes);
    };

    static hitboxes = function() {
        return tick >= 1 && tick <= animation.total ? placed(animation.frames[frame].hitboxes) : [];
    };

    /// A named point of this frame, or undefined.
    static point = function(_name) {
        var _point = hitsmith_find(animation.frames[frame].points, "name", _name);
        if (is_undefined(_point)) return undefined;
        var _x = owner.x + _point.x * owner.image_xscale, _y = owner.y + _point.y * abs(owner.image_xscale);
        return { x: _x, y: _y };
    };

    static has_struck = function(_target, _hit) {
        for (var _i = 0; _i < array_length(struck); _i++) {
            if (struck[_i].target == _target && struck[_i].hit == _hit) return true;
        }
        return false;
    };

    /// The new contacts of this tick, as { target, hit }. Each hit id strikes a target once per swing, and never its owner.
    /// Ask every fighter before you apply any result, so that a tie is a trade.
    static contacts = function(_targets) {
        var _found = [], _boxes = running ? hitboxes() : [];
        for (var _b = 0; _b < array_length(_boxes); _b++) {
            var _hit = hitsmith_find(animation.hits, "id", _boxes[_b].hit);
            for (var _t = 0; _t < array_length(_targets); _t++) {
                var _target = _targets[_t], _hurtboxes = _target.hurtboxes();
                for (var _h = 0; _h < array_length(_hurtboxes); _h++) {
                    if (_target.owner != owner && !has_struck(_target, _hit) && hitsmith_overlaps(_boxes[_b], _hurtboxes[_h])) {
                        var _contact = { target: _target, hit: _hit };
                        array_push(struck, _contact);
                        array_push(_found, _contact);
                    }
                }
            }
        }
        return _found;
    };

    /// Puts the feet on the owner, whatever origin the sprite was given on import.
    static draw = function() {
        var _sprite = asset_get_index(animation.image);
        if (!sprite_exists(_sprite)) return;
        var _across = owner.image_xscale * data.artFacing, _scale = abs(owner.image_xscale);
        draw_sprite_ext(_sprite, frame,
            owner.x + (sprite_get_xoffset(_sprite) - animation.originX) * _across,
            owner.y + (sprite_get_yoffset(_sprite) - animation.originY) * _scale,
            _across, _scale, 0, owner.image_blend, owner.image_alpha);
    };

    static outline = function(_boxes, _colour) {
        for (var _i = 0; _i < array_length(_boxes); _i++) {
            var _box = _boxes[_i];
            draw_rectangle_colour(_box.x, _box.y, _box.x + _box.w - 1, _box.y + _box.h - 1, _colour, _colour, _colour, _colour, true);
        }
    };

    static draw_boxes = function() {
        outline([pushbox()], c_yellow);
        outline(hurtboxes(), c_aqua);
        outline(hitboxes(), c_red);
    };

    play(data.idle);
}
