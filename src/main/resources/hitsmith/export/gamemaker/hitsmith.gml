// Plays a fighter exported from Hitsmith. y grows downward.
// This script has its own overlap test, because GameMaker's collision functions test masks and rectangle_in_rectangle counts touching edges.

// Round shapes and flights are measured in thousandths of a pixel, so that every machine gets the same result.
#macro HITSMITH_FINE 1000

#region Data

/// @desc Reads a fighter's JSON from the Included Files. Fighters of one kind can share the result.
/// @param {String} _file
/// @returns {Struct}
function hitsmith_load(_file) {
    var _buffer = buffer_load(_file);
    if (!buffer_exists(_buffer)) throw "there is no Included File named " + _file;
    var _text = buffer_read(_buffer, buffer_text);
    buffer_delete(_buffer);
    var _data = json_parse(_text);
    // Data from Hitsmith's first release also says version 1, but has no views, so both are checked.
    if (_data[$ "version"] != 1 || is_undefined(_data[$ "views"])) {
        throw "Hitsmith: " + _file + " was exported by another release than these scripts. Export every fighter again, and import the scripts again too.";
    }
    return _data;
}

/// @desc The first struct of a list that has this value under this key, or undefined.
/// @param {Array<Struct>} _list
/// @param {String} _key
/// @param {Any} _value
/// @returns {Struct,Undefined}
function hitsmith_find(_list, _key, _value) {
    for (var _i = 0; _i < array_length(_list); _i++) {
        if (_list[_i][$ _key] == _value) return _list[_i];
    }
    return undefined;
}

/// @desc The index of an animation, found by its own name or by the name of a move that has one animation for each direction.
/// @param {Struct} _data
/// @param {String} _name
/// @returns {Real}
function hitsmith_index(_data, _name) {
    var _shared = -1;
    for (var _i = 0; _i < array_length(_data.animations); _i++) {
        if (_data.animations[_i].name == _name) return _i;
        if (_shared < 0 && _data.animations[_i].moveName == _name) _shared = _i;
    }
    if (_shared < 0) throw "no animation named " + string(_name);
    return _shared;
}

/// @desc The moves and stances that a fighter seen from above shows in one direction, or undefined.
/// @param {Struct} _data
/// @param {Real} _forward -1, 0 or 1
/// @param {Real} _down -1, 0 or 1
/// @returns {Struct,Undefined}
/// @ignore
function __hitsmith_view(_data, _forward, _down) {
    for (var _i = 0; _i < array_length(_data.views); _i++) {
        if (_data.views[_i].dx == _forward && _data.views[_i].dy == _down) return _data.views[_i];
    }
    return undefined;
}

/// @desc The frame that shows on a tick, and how far into that frame the tick is, as { frame, into }. A tick past the end gives the last frame.
/// @param {Struct} _animation
/// @param {Real} _tick
/// @returns {Struct}
function hitsmith_seek(_animation, _tick) {
    var _frames = _animation.frames, _frame = 0, _into = _tick;
    while (_frame < array_length(_frames) - 1 && _into > _frames[_frame].ticks) {
        _into -= _frames[_frame].ticks;
        _frame++;
    }
    return { frame: _frame, into: _into };
}

/// @desc Divides toward zero, so that a mirrored move goes as far. The div operator has only 32 bits on HTML5.
/// @param {Real} _value
/// @param {Real} _by above 0
/// @returns {Real}
/// @ignore
function __hitsmith_divide(_value, _by) {
    return sign(_value) * floor(abs(_value) / _by);
}

/// @desc The whole pixels to move on one tick, when a distance is spread over several ticks.
/// @param {Real} _distance
/// @param {Real} _tick
/// @param {Real} _ticks
/// @returns {Real}
/// @ignore
function __hitsmith_share(_distance, _tick, _ticks) {
    return __hitsmith_divide(_distance * _tick, _ticks) - __hitsmith_divide(_distance * (_tick - 1), _ticks);
}

#endregion

#region Shapes

/// @desc Whether a box is everything within its radius of the line from x1, y1 to x2, y2: a circle or a capsule.
/// @param {Struct} _box
/// @returns {Bool}
function hitsmith_is_round(_box) {
    return (_box[$ "radius"] ?? 0) > 0;
}

/// @desc Whether two boxes overlap. Edges that only touch do not count.
/// @param {Struct} _a
/// @param {Struct} _b
/// @returns {Bool}
function hitsmith_overlaps(_a, _b) {
    if (hitsmith_is_round(_a)) return hitsmith_sweeps(__hitsmith_fine_line(_a), __hitsmith_fine(_a.radius), _b);
    if (hitsmith_is_round(_b)) return hitsmith_overlaps(_b, _a);
    // An instance's x and y are single precision, and their rounding must not turn a touch into a hit.
    var _slack = 0.01;
    return (_a.x + _slack < _b.x + _b.w) && (_b.x + _slack < _a.x + _a.w) && (_a.y + _slack < _b.y + _b.h) && (_b.y + _slack < _a.y + _a.h);
}

/// @desc Whether a box overlaps any of a list.
/// @param {Struct} _box
/// @param {Array<Struct>} _boxes
/// @returns {Bool}
function hitsmith_overlaps_any(_box, _boxes) {
    return !is_undefined(__hitsmith_first_touched(_box, _boxes));
}

/// @desc The name of the first of a list that a box overlaps; undefined if it overlaps none.
/// @param {Struct} _box
/// @param {Array<Struct>} _boxes
/// @returns {String,Undefined}
/// @ignore
function __hitsmith_first_touched(_box, _boxes) {
    for (var _i = 0; _i < array_length(_boxes); _i++) {
        if (hitsmith_overlaps(_box, _boxes[_i])) return _boxes[_i][$ "name"] ?? "";
    }
    return undefined;
}

/// @desc Whether a circle meets a box anywhere along a straight path.
/// @param {Struct} _path x1, y1, x2 and y2, in whole thousandths of a pixel
/// @param {Real} _radius in whole thousandths of a pixel
/// @param {Struct} _box
/// @returns {Bool}
function hitsmith_sweeps(_path, _radius, _box) {
    var _left = __hitsmith_fine(_box.x), _right = __hitsmith_fine(_box.x + _box.w);
    var _top = __hitsmith_fine(_box.y), _bottom = __hitsmith_fine(_box.y + _box.h);
    if (max(_path.x1, _path.x2) + _radius <= _left || min(_path.x1, _path.x2) - _radius >= _right) return false;
    if (max(_path.y1, _path.y2) + _radius <= _top || min(_path.y1, _path.y2) - _radius >= _bottom) return false;
    if (hitsmith_is_round(_box)) return __hitsmith_passes(_path, __hitsmith_fine_line(_box), _radius + __hitsmith_fine(_box.radius));
    // With both ends clear, the path can only pass close by a corner or cross the box, and so cross a diagonal.
    return __hitsmith_near(_path.x1 - clamp(_path.x1, _left, _right), _path.y1 - clamp(_path.y1, _top, _bottom), _radius)
        || __hitsmith_near(_path.x2 - clamp(_path.x2, _left, _right), _path.y2 - clamp(_path.y2, _top, _bottom), _radius)
        || __hitsmith_passes(_path, { x1: _left, y1: _top, x2: _right, y2: _bottom }, _radius)
        || __hitsmith_passes(_path, { x1: _left, y1: _bottom, x2: _right, y2: _top }, _radius);
}

/// @desc Places a box from the fighter's data in the room, with the fighter's feet at x, y.
/// @param {Struct} _box
/// @param {Real} _x
/// @param {Real} _y
/// @param {Real} _way -1 mirrors it
/// @param {Real} _scale
/// @returns {Struct}
function hitsmith_place(_box, _x, _y, _way, _scale) {
    var _left = _way > 0 ? _box.x : -_box.x - _box.w;
    var _placed = {
        x: _x + _left * _scale, y: _y + _box.y * _scale, w: _box.w * _scale, h: _box.h * _scale,
        radius: 0, hit: _box.hit, fields: _box.fields
    };
    _placed.kind = _box[$ "kind"];
    _placed.name = _box[$ "name"] ?? "";
    if (hitsmith_is_round(_box)) {
        _placed.radius = _box.radius * _scale;
        _placed.x1 = _x + _box.x1 * _way * _scale;
        _placed.y1 = _y + _box.y1 * _scale;
        _placed.x2 = _x + _box.x2 * _way * _scale;
        _placed.y2 = _y + _box.y2 * _scale;
    }
    return _placed;
}

/// @param {Real} _pixels
/// @returns {Real}
/// @ignore
function __hitsmith_fine(_pixels) {
    return floor(_pixels * HITSMITH_FINE + 0.5);
}

/// @param {Struct} _line
/// @returns {Struct}
/// @ignore
function __hitsmith_fine_line(_line) {
    return { x1: __hitsmith_fine(_line.x1), y1: __hitsmith_fine(_line.y1), x2: __hitsmith_fine(_line.x2), y2: __hitsmith_fine(_line.y2) };
}

/// @param {Real} _dx
/// @param {Real} _dy
/// @param {Real} _reach
/// @returns {Bool}
/// @ignore
function __hitsmith_near(_dx, _dy, _reach) {
    return _dx * _dx + _dy * _dy < _reach * _reach;
}

/// @desc Whether a / b < c / d. The products would be too large to be exact.
/// @param {Real} _a
/// @param {Real} _b
/// @param {Real} _c
/// @param {Real} _d
/// @returns {Bool}
/// @ignore
function __hitsmith_below(_a, _b, _c, _d) {
    var _a_rest = _a % _b, _c_rest = _c % _d;
    var _a_whole = (_a - _a_rest) / _b, _c_whole = (_c - _c_rest) / _d;
    if (_a_whole != _c_whole) return _a_whole < _c_whole;
    if (_a_rest == 0 || _c_rest == 0) return _c_rest > 0;
    return __hitsmith_below(_d, _c_rest, _b, _a_rest);
}

/// @desc A cross product: its sign says which side of the line a point is on, and its size grows with the distance.
/// @param {Struct} _line
/// @param {Real} _x
/// @param {Real} _y
/// @returns {Real}
/// @ignore
function __hitsmith_side(_line, _x, _y) {
    return (_line.x2 - _line.x1) * (_y - _line.y1) - (_line.y2 - _line.y1) * (_x - _line.x1);
}

/// @param {Struct} _line
/// @param {Real} _x
/// @param {Real} _y
/// @param {Real} _reach
/// @returns {Bool}
/// @ignore
function __hitsmith_passes_point(_line, _x, _y, _reach) {
    var _dx = _line.x2 - _line.x1, _dy = _line.y2 - _line.y1;
    var _along = _dx * (_x - _line.x1) + _dy * (_y - _line.y1), _length = _dx * _dx + _dy * _dy;
    if (_along <= 0) return __hitsmith_near(_x - _line.x1, _y - _line.y1, _reach);
    if (_along >= _length) return __hitsmith_near(_x - _line.x2, _y - _line.y2, _reach);
    var _off = abs(__hitsmith_side(_line, _x, _y));
    return _reach > 0 && (_off == 0 || __hitsmith_below(_off, _reach * _reach, _length, _off));
}

/// @desc Whether two lines come within reach of each other, or cross.
/// @param {Struct} _a
/// @param {Struct} _b
/// @param {Real} _reach
/// @returns {Bool}
/// @ignore
function __hitsmith_passes(_a, _b, _reach) {
    if (__hitsmith_passes_point(_a, _b.x1, _b.y1, _reach) || __hitsmith_passes_point(_a, _b.x2, _b.y2, _reach)) return true;
    if (__hitsmith_passes_point(_b, _a.x1, _a.y1, _reach) || __hitsmith_passes_point(_b, _a.x2, _a.y2, _reach)) return true;
    return __hitsmith_side(_a, _b.x1, _b.y1) * __hitsmith_side(_a, _b.x2, _b.y2) < 0
        && __hitsmith_side(_b, _a.x1, _a.y1) * __hitsmith_side(_b, _a.x2, _a.y2) < 0;
}

/// @param {Array<Struct>} _boxes
/// @param {String} _kind
/// @returns {Array<Struct>}
/// @ignore
function __hitsmith_of_kind(_boxes, _kind) {
    var _found = [];
    for (var _i = 0; _i < array_length(_boxes); _i++) {
        if (_boxes[_i].kind == _kind) array_push(_found, _boxes[_i]);
    }
    return _found;
}

#endregion

#region Drawing

/// @desc The sprite of an animation that has art. One that was imported from a strip may have kept its _stripN.
/// @param {Struct} _animation
/// @returns {Asset.GMSprite}
function hitsmith_sprite(_animation) {
    var _strip = _animation.image + "_strip" + string(array_length(_animation.frames));
    var _sprite = asset_get_index(_animation.image);
    if (!sprite_exists(_sprite)) _sprite = asset_get_index(_strip);
    if (!sprite_exists(_sprite)) {
        throw "there is no sprite named " + _animation.image + " or " + _strip
            + ": import the fighter's .yymps, or turn off \"Automatically remove unused assets\" in Game Options";
    }
    if (sprite_get_number(_sprite) == 1 && sprite_get_width(_sprite) >= 2 * _animation.frameWidth) {
        throw "the sprite " + _animation.image + " is still one long strip: import the fighter's .yymps, or cut it into frames";
    }
    return _sprite;
}

/// @desc Draws a frame with its feet at x, y, whatever origin its sprite has. An animation with no art draws nothing.
/// @param {Struct} _animation
/// @param {Real} _frame
/// @param {Real} _x
/// @param {Real} _y
/// @param {Real} _xscale below 0 mirrors the art
/// @param {Constant.Color} _blend
/// @param {Real} _alpha
function hitsmith_draw_frame(_animation, _frame, _x, _y, _xscale, _blend, _alpha) {
    if (_animation.image == "") return;
    var _sprite = hitsmith_sprite(_animation), _yscale = abs(_xscale);
    draw_sprite_ext(_sprite, _frame,
        _x + (sprite_get_xoffset(_sprite) - _animation.originX) * _xscale,
        _y + (sprite_get_yoffset(_sprite) - _animation.originY) * _yscale,
        _xscale, _yscale, 0, _blend, _alpha);
}

/// @desc Outlines a box of any shape.
/// @param {Struct} _box
/// @param {Constant.Color} _colour
function hitsmith_draw_box(_box, _colour) {
    if (!hitsmith_is_round(_box)) {
        draw_rectangle_colour(_box.x, _box.y, _box.x + _box.w - 1, _box.y + _box.h - 1, _colour, _colour, _colour, _colour, true);
        return;
    }
    var _across = point_direction(_box.x1, _box.y1, _box.x2, _box.y2) + 90;
    var _dx = lengthdir_x(_box.radius, _across), _dy = lengthdir_y(_box.radius, _across);
    draw_circle_colour(_box.x1, _box.y1, _box.radius, _colour, _colour, true);
    draw_circle_colour(_box.x2, _box.y2, _box.radius, _colour, _colour, true);
    draw_line_colour(_box.x1 + _dx, _box.y1 + _dy, _box.x2 + _dx, _box.y2 + _dy, _colour, _colour);
    draw_line_colour(_box.x1 - _dx, _box.y1 - _dy, _box.x2 - _dx, _box.y2 - _dy, _colour, _colour);
}

#endregion

/// @desc Boxes and timing alone. The fighter stands at its owner's x and y, and takes its facing and scale from image_xscale.
/// @param {Struct} _data from hitsmith_load
/// @param {Id.Instance} _owner
function HitsmithFighter(_data, _owner) constructor {
    data = _data;
    owner = _owner;
    frozen = 0;
    aim_x = 0;
    aim_y = 0;

    /// @ignore
    static rest = function() {
        running = false;
        move_x = 0;
        move_y = 0;
        launches = [];
        events = [];
    };

    /// @desc Loads new data, for tuning while the game runs.
    /// The current animation continues from the same tick if the new data still has that animation.
    /// @param {Struct} _data
    static reload = function(_data) {
        var _animation = hitsmith_find(_data.animations, "name", animation.name);
        data = _data;
        if (is_undefined(_animation)) {
            play(data.idle);
            return;
        }
        animation = _animation;
        tick = min(tick, animation.total + (animation.loop ? 0 : 1));
        frame = hitsmith_seek(animation, tick).frame;
    };

    /// @desc For a top-down fighter: from now on, play chooses the version of each move that is closest to this direction.
    /// @param {Real} _dx
    /// @param {Real} _dy
    static aim = function(_dx, _dy) {
        if (_dx == 0 && _dy == 0) return;
        aim_x = sign(_dx);
        aim_y = sign(_dy);
    };

    /// @desc Starts an animation. The next step is its tick 1.
    /// @param {String} _name
    static play = function(_name) {
        var _index = hitsmith_index(data, _name);
        var _view = data.above ? __hitsmith_view(data, aim_x * sign(owner.image_xscale), aim_y) : undefined;
        animation = data.animations[is_undefined(_view) ? _index : _view.moves[_index].animation];
        // -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1.
        flip = is_undefined(_view) ? 1 : _view.moves[_index].flip;
        tick = 0;
        frame = 0;
        finished = false;
        struck = [];
        rest();
    };

    /// @desc Freezes the fighter for hitstop: the given number of steps will do nothing.
    /// @param {Real} _ticks
    static freeze = function(_ticks) {
        frozen = max(frozen, _ticks);
    };

    /// @param {Real} _distance
    /// @param {Real} _into
    /// @returns {Real}
    /// @ignore
    static share = function(_distance, _into) {
        return __hitsmith_share(_distance, _into, animation.frames[frame].ticks);
    };

    /// @desc Call once in Begin Step. Afterwards move_x and move_y say how far to move on this tick, launches and events list the projectiles to
    /// create and the frame events that fire, and finished is true once an animation that does not loop has played its last tick.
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
        var _at = hitsmith_seek(animation, tick);
        var _pose = animation.frames[_at.frame], _across = owner.image_xscale * flip, _scale = abs(owner.image_xscale);
        frame = _at.frame;
        running = true;
        move_x = share(_pose.moveX, _at.into) * _across;
        move_y = share(_pose.moveY, _at.into) * _scale;
        if (_at.into > 1) return;
        events = _pose.events;
        for (var _i = 0; _i < array_length(_pose.projectiles); _i++) {
            var _shot = _pose.projectiles[_i];
            var _x = owner.x + move_x + _shot.x * _across, _y = owner.y + move_y + _shot.y * _scale;
            var _hit = hitsmith_find(animation.hits, "id", _shot.hit);
            array_push(launches, {
                x: _x, y: _y, vx: _shot.vx * _across, vy: _shot.vy * _scale, gravity: _shot.gravity * _scale,
                radius: _shot.radius * _scale, hit: _hit, projectile: _shot
            });
        }
    };

    /// @desc Converts a box from the fighter's data to room coordinates.
    /// @param {Struct} _box
    /// @returns {Struct}
    static world = function(_box) {
        return hitsmith_place(_box, owner.x, owner.y, sign(owner.image_xscale) * flip, abs(owner.image_xscale));
    };

    /// @param {Array<Struct>} _boxes
    /// @returns {Array<Struct>}
    /// @ignore
    static placed = function(_boxes) {
        var _result = [];
        for (var _i = 0; _i < array_length(_boxes); _i++) array_push(_result, world(_boxes[_i]));
        return _result;
    };

    /// @returns {Struct}
    static pushbox = function() {
        var _pose = animation.frames[frame];
        var _way = sign(owner.image_xscale) * (_pose.ownPushbox ? flip : 1);
        return hitsmith_place(_pose.pushbox, owner.x, owner.y, _way, abs(owner.image_xscale));
    };

    /// @returns {Array<Struct>}
    static hurtboxes = function() {
        return placed(animation.frames[frame].hurtboxes);
    };

    /// @returns {Array<Struct>}
    static hitboxes = function() {
        return (tick >= 1 && tick <= animation.total) ? placed(animation.frames[frame].hitboxes) : [];
    };

    /// @desc The boxes of one of your own kinds.
    /// @param {String} _kind
    /// @returns {Array<Struct>}
    static boxes = function(_kind) {
        return placed(__hitsmith_of_kind(animation.frames[frame].boxes, _kind));
    };

    /// @desc A named point of this frame as { x, y }, or undefined.
    /// @param {String} _name
    /// @returns {Struct,Undefined}
    static point = function(_name) {
        var _point = hitsmith_find(animation.frames[frame].points, "name", _name);
        if (is_undefined(_point)) return undefined;
        var _x = owner.x + _point.x * owner.image_xscale * flip, _y = owner.y + _point.y * abs(owner.image_xscale);
        return { x: _x, y: _y };
    };

    /// @param {Struct.HitsmithFighter} _target
    /// @param {Struct} _hit
    /// @returns {Bool}
    /// @ignore
    static has_struck = function(_target, _hit) {
        for (var _i = 0; _i < array_length(struck); _i++) {
            if (struck[_i].target == _target && struck[_i].hit.id == _hit.id) return true;
        }
        return false;
    };

    /// @desc The new contacts of this tick, as { target, hit, hurtbox }.
    /// Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
    /// Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
    /// @param {Array<Struct.HitsmithFighter>} _targets
    /// @returns {Array<Struct>}
    static contacts = function(_targets) {
        var _found = [], _boxes = running ? hitboxes() : [];
        for (var _b = 0; _b < array_length(_boxes); _b++) {
            var _hit = hitsmith_find(animation.hits, "id", _boxes[_b].hit);
            for (var _t = 0; _t < array_length(_targets); _t++) {
                var _target = _targets[_t];
                if (_target.owner == owner || has_struck(_target, _hit)) continue;
                var _hurtbox = __hitsmith_first_touched(_boxes[_b], _target.hurtboxes());
                if (!is_undefined(_hurtbox)) {
                    var _contact = { target: _target, hit: _hit, hurtbox: _hurtbox };
                    array_push(struck, _contact);
                    array_push(_found, _contact);
                }
            }
        }
        return _found;
    };

    /// @desc Draws the current frame with the feet at the owner's position, using the owner's image_blend and image_alpha.
    static draw = function() {
        var _xscale = owner.image_xscale * flip * data.artFacing;
        hitsmith_draw_frame(animation, frame, owner.x, owner.y, _xscale, owner.image_blend, owner.image_alpha);
    };

    /// @param {Array<Struct>} _boxes
    /// @param {Constant.Color} _colour
    static outline = function(_boxes, _colour) {
        for (var _i = 0; _i < array_length(_boxes); _i++) hitsmith_draw_box(_boxes[_i], _colour);
    };

    static draw_boxes = function() {
        outline([pushbox()], c_yellow);
        outline(hurtboxes(), c_aqua);
        outline(hitboxes(), c_red);
    };

    play(data.idle);
}
