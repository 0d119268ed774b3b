// Gives an object of your own the boxes and the timing that you set in Hitsmith.
// It follows sprite_index, image_index and the scales, and applies Hitsmith's frame durations by changing image_speed.

#macro HITSMITH_LINK_FORMAT 1
#macro HITSMITH_LINK_SLACK 0.001

global.__hitsmith_links = {};

/// @desc A fighter's data, which its instances share. A debug run looks for a new export four times a second.
/// @param {String} _file
/// @returns {Struct}
/// @ignore
function __hitsmith_link_data(_file) {
    var _known = global.__hitsmith_links[$ _file];
    if (!is_undefined(_known) && (!debug_mode || current_time < _known.due)) return _known;
    var _buffer = buffer_load(_file);
    if (!buffer_exists(_buffer)) {
        if (is_undefined(_known)) throw "Hitsmith: there is no Included File named " + _file;
        return _known;
    }
    var _text = buffer_read(_buffer, buffer_text);
    buffer_delete(_buffer);
    // Only the file's last line starts with a closing brace, so a file without such a line is still being written.
    if (is_undefined(_known) || (_text != _known.text && string_pos("\n}", _text) > 0)) {
        var _data = json_parse(_text);
        if (_data[$ "format"] != HITSMITH_LINK_FORMAT) {
            throw "Hitsmith: " + _file + " has a format that this script cannot read. Export it again from Hitsmith, and replace the script too.";
        }
        _known = { text: _text, data: _data, clips: {}, due: 0 };
        global.__hitsmith_links[$ _file] = _known;
    }
    _known.due = current_time + 250;
    return _known;
}

/// @desc The animation for a sprite, whose name is that animation's or ends with it; undefined if there is none.
/// @param {Struct} _export
/// @param {Asset.GMSprite} _sprite
/// @returns {Struct,Undefined}
/// @ignore
function __hitsmith_link_clip(_export, _sprite) {
    var _name = string_lower(sprite_get_name(_sprite));
    if (is_undefined(_export.clips[$ _name])) {
        var _best = undefined, _longest = 0;
        for (var _i = 0; _i < 2 * array_length(_export.data.animations); _i++) {
            var _clip = _export.data.animations[floor(_i / 2)];
            var _own = string_lower(_i % 2 == 0 ? _clip.key : _clip.name);
            if (string_length(_own) > _longest && string_ends_with(_name, _own)) {
                _best = _clip;
                _longest = string_length(_own);
            }
        }
        if (!is_undefined(_best) && array_length(_best.drawings) != sprite_get_number(_sprite)) {
            show_debug_message("Hitsmith: " + _name + " has a different number of frames than in Hitsmith, so it is left as it is. Export again.");
            _best = undefined;
        }
        _export.clips[$ _name] = [_best];
    }
    return _export.clips[$ _name][0];
}

/// @desc How far a point is from a shape; 0 or less inside it.
/// @param {Real} _x
/// @param {Real} _y
/// @param {Struct} _shape
/// @returns {Real}
/// @ignore
function __hitsmith_link_distance(_x, _y, _shape) {
    if (_shape.radius == 0) return point_distance(_x, _y, clamp(_x, _shape.left, _shape.right), clamp(_y, _shape.top, _shape.bottom));
    var _dx = _shape.x2 - _shape.x1, _dy = _shape.y2 - _shape.y1;
    var _along = clamp(((_x - _shape.x1) * _dx + (_y - _shape.y1) * _dy) / max(_dx * _dx + _dy * _dy, HITSMITH_LINK_SLACK), 0, 1);
    return point_distance(_x, _y, _shape.x1 + _along * _dx, _shape.y1 + _along * _dy) - _shape.radius;
}

/// @desc Whether two shapes overlap. Edges that only touch do not.
/// @param {Struct} _a
/// @param {Struct} _b
/// @returns {Bool}
function hitsmith_link_overlaps(_a, _b) {
    if (min(_a.right, _b.right) - max(_a.left, _b.left) < HITSMITH_LINK_SLACK || min(_a.bottom, _b.bottom) - max(_a.top, _b.top) < HITSMITH_LINK_SLACK) return false;
    if (_a.radius == 0) return _b.radius == 0 || hitsmith_link_overlaps(_b, _a);
    // The distance to the other shape has a single minimum along the line, so a ternary search finds it.
    var _low = 0, _high = 1, _gap = 0;
    for (var _i = 0; _i < 32; _i++) {
        var _third = (_high - _low) / 3;
        _gap = __hitsmith_link_distance(lerp(_a.x1, _a.x2, _low + _third), lerp(_a.y1, _a.y2, _low + _third), _b);
        if (_gap < __hitsmith_link_distance(lerp(_a.x1, _a.x2, _high - _third), lerp(_a.y1, _a.y2, _high - _third), _b)) _high -= _third;
        else _low += _third;
    }
    return _gap < _a.radius - HITSMITH_LINK_SLACK;
}

/// @desc Gives an instance Hitsmith's boxes and timing.
/// Store the link in an instance variable named hitsmith, so that other links can find this instance's hurtboxes.
/// @param {Id.Instance} _owner
/// @param {String} _file the fighter's JSON, among the Included Files
function HitsmithLink(_owner, _file) constructor {
    owner = _owner;
    file = _file;
    // The names of the events on every frame that began during the last update().
    events = [];
    __clip = undefined;
    __frame = undefined;
    __order = [];
    __starts = [];
    __tick = 0;
    __passed = 0;
    __struck = [];
    __speed = owner.image_speed;
    __set = owner.image_speed;

    /// @desc Where each drawing starts in Hitsmith's ticks, and the frames in the sprite's own order.
    /// @param {Struct} _clip
    /// @ignore
    static __lay_out = function(_clip) {
        __order = [];
        __starts = [0];
        for (var _drawing = 0; _drawing < array_length(_clip.drawings); _drawing++) {
            var _end = __starts[_drawing];
            for (var _i = 0; _i < array_length(_clip.frames); _i++) {
                if (_clip.frames[_i].drawing == _drawing) {
                    array_push(__order, _clip.frames[_i]);
                    _end += _clip.frames[_i].ticks;
                }
            }
            array_push(__starts, _end);
        }
    };

    /// @desc The image_index at a tick. Past the last frame the index keeps counting up, so that the Animation End event still fires.
    /// @param {Real} _tick
    /// @returns {Real}
    /// @ignore
    static __index_at = function(_tick) {
        var _count = array_length(__starts) - 1, _drawing = 0;
        var _turns = floor(_tick / __starts[_count]);
        var _within = _tick - _turns * __starts[_count];
        while (_drawing < _count - 1 && _within >= __starts[_drawing + 1]) _drawing++;
        return _turns * _count + _drawing + (_within - __starts[_drawing] + 0.01) / (__starts[_drawing + 1] - __starts[_drawing]);
    };

    /// @desc Finds the frame that is on screen. Every query calls this first, so its answer is right in any event.
    /// @ignore
    static __follow = function() {
        var _clip = sprite_exists(owner.sprite_index) ? __hitsmith_link_clip(__hitsmith_link_data(file), owner.sprite_index) : undefined;
        var _goes_on = !is_undefined(_clip) && !is_undefined(__clip) && _clip.name == __clip.name;
        if (_clip != __clip && !is_undefined(_clip)) __lay_out(_clip);
        __clip = _clip;
        __frame = undefined;
        if (is_undefined(_clip)) return;
        var _index = clamp(owner.image_index, 0, array_length(_clip.drawings) - HITSMITH_LINK_SLACK);
        var _tick = lerp(__starts[floor(_index)], __starts[floor(_index) + 1], _index - floor(_index));
        if (abs(_tick - round(_tick)) < 0.05) _tick = round(_tick);
        if (!_goes_on || _tick < __tick) {
            __struck = [];
            __passed = 0;
        }
        __tick = _tick;
        for (var _i = 0; _i < array_length(__order) && _tick >= 0; _i++) {
            __frame = __order[_i];
            _tick -= __frame.ticks;
        }
    };

    /// @desc Call it in the End Step event. It sets image_speed for the next step, in proportion to the speed that your code last set.
    static update = function() {
        __follow();
        if (owner.image_speed != __set) __speed = owner.image_speed;
        __set = __speed;
        events = [];
        if (!is_undefined(__frame)) {
            while (__passed < array_length(__order) && (__passed == 0 || __order[__passed - 1] != __frame)) {
                for (var _i = 0; _i < array_length(__order[__passed].events); _i++) array_push(events, __order[__passed].events[_i]);
                __passed++;
            }
            // A drawing that was removed in Hitsmith is passed over.
            if (floor(owner.image_index) != __frame.drawing) owner.image_index = __index_at(min(__tick, __starts[array_length(__starts) - 1] - 1));
            var _steps = game_get_speed(gamespeed_fps);
            var _rate = sprite_get_speed(owner.sprite_index) / (sprite_get_speed_type(owner.sprite_index) == spritespeed_framespersecond ? _steps : 1);
            // A frame that was stretched in the sprite editor plays more slowly, so use that frame's own duration.
            var _seconds = __clip.drawings[__frame.drawing].seconds;
            if (_seconds > 0 && __clip.key == sprite_get_name(owner.sprite_index)) _rate = 1 / (_seconds * _steps);
            if (__speed > 0 && _rate > 0) __set = (__index_at(__tick + __speed * __hitsmith_link_data(file).data.tickRate / _steps) - owner.image_index) / _rate;
        }
        owner.image_speed = __set;
        // Read the speed back, because GameMaker may store it with less precision.
        __set = owner.image_speed;
    };

    /// @desc Converts a pixel of the sprite to room coordinates.
    /// @param {Real} _x
    /// @param {Real} _y
    /// @returns {Struct}
    /// @ignore
    static __in_room = function(_x, _y) {
        var _across = (_x - sprite_get_xoffset(owner.sprite_index)) * owner.image_xscale, _down = (_y - sprite_get_yoffset(owner.sprite_index)) * owner.image_yscale;
        var _cos = dcos(owner.image_angle), _sin = dsin(owner.image_angle);
        return { x: owner.x + _across * _cos + _down * _sin, y: owner.y - _across * _sin + _down * _cos };
    };

    /// @desc The { x, y } to add to the instance's position when you draw this frame. The boxes already include this offset.
    /// @returns {Struct}
    static offset = function() {
        __follow();
        if (is_undefined(__frame)) return { x: 0, y: 0 };
        var _from = __in_room(0, 0), _to = __in_room(__frame[$ "offsetX"] ?? 0, __frame[$ "offsetY"] ?? 0);
        return { x: _to.x - _from.x, y: _to.y - _from.y };
    };

    /// @desc This frame's boxes of a kind in the room.
    /// Each has left, top, right and bottom, and a circle or capsule also has a radius around the line from x1, y1 to x2, y2.
    /// @param {String} _kind "hitboxes", "hurtboxes" or one of your own
    /// @param {String} [_part] only the boxes of this name, such as "head"
    /// @returns {Array<Struct>}
    static boxes = function(_kind, _part = "") {
        __follow();
        var _found = [];
        for (var _i = 0; !is_undefined(__frame) && _i < array_length(__frame.boxes); _i++) {
            var _box = __frame.boxes[_i];
            if (_box.kind == _kind && (_part == "" || _part == (_box[$ "name"] ?? ""))) {
                var _a = __in_room(_box.x, _box.y), _b = __in_room(_box.x + _box.w, _box.y), _c = __in_room(_box.x, _box.y + _box.h), _d = __in_room(_box.x + _box.w, _box.y + _box.h);
                var _from = _box.radius > 0 ? __in_room(_box.x1, _box.y1) : _a, _to = _box.radius > 0 ? __in_room(_box.x2, _box.y2) : _a;
                array_push(_found, {
                    left: min(_a.x, _b.x, _c.x, _d.x), top: min(_a.y, _b.y, _c.y, _d.y), right: max(_a.x, _b.x, _c.x, _d.x), bottom: max(_a.y, _b.y, _c.y, _d.y),
                    radius: _box.radius * abs(owner.image_yscale), x1: _from.x, y1: _from.y, x2: _to.x, y2: _to.y,
                });
            }
        }
        return _found;
    };

    /// @desc A named point of this frame in the room, as { x, y }, or undefined.
    /// @param {String} _name
    /// @returns {Struct,Undefined}
    static point = function(_name) {
        __follow();
        for (var _i = 0; !is_undefined(__frame) && _i < array_length(__frame.points); _i++) {
            if (__frame.points[_i].name == _name) return __in_room(__frame.points[_i].x, __frame.points[_i].y);
        }
        return undefined;
    };

    /// @desc The hit that the active hitboxes deal, with its id, damage, fields and other numbers; undefined while no hitbox is active.
    /// @returns {Struct,Undefined}
    static current_hit = function() {
        __follow();
        for (var _i = 0; !is_undefined(__frame) && _i < array_length(__frame.boxes); _i++) {
            for (var _k = 0; _k < array_length(__clip.hits); _k++) {
                if (__clip.hits[_k].id == __frame.boxes[_i].hit) return __clip.hits[_k];
            }
        }
        return undefined;
    };

    /// @desc The other instances of an object that a hitbox overlaps.
    /// An instance is tested by its hurtboxes if it has a link and Hitsmith knows its sprite, and otherwise by its bounding box.
    /// @param {Asset.GMObject} _object
    /// @returns {Array<Id.Instance>}
    static collisions = function(_object) {
        var _strikes = boxes("hitboxes"), _found = [];
        for (var _n = 0; array_length(_strikes) > 0 && _n < instance_number(_object); _n++) {
            var _other = instance_find(_object, _n), _linked = variable_instance_exists(_other, "hitsmith");
            var _hurt = _linked ? _other.hitsmith.boxes("hurtboxes") : [];
            if (!_linked || is_undefined(_other.hitsmith.__frame)) {
                _hurt = [{ left: _other.bbox_left, top: _other.bbox_top, right: _other.bbox_right, bottom: _other.bbox_bottom, radius: 0 }];
            }
            var _touched = false;
            for (var _i = 0; _i < array_length(_strikes); _i++) {
                for (var _k = 0; _k < array_length(_hurt); _k++) _touched = _touched || hitsmith_link_overlaps(_strikes[_i], _hurt[_k]);
            }
            if (_touched && _other != owner) array_push(_found, _other);
        }
        return _found;
    };

    /// @desc Whether the current hit has already struck the target during this play of the animation.
    /// The call records the target as struck, so only the first call returns false.
    /// @param {Id.Instance} _target
    /// @returns {Bool}
    static already_hit = function(_target) {
        var _hit = current_hit();
        var _id = is_undefined(_hit) ? 0 : _hit.id;
        for (var _i = 0; _i < array_length(__struck); _i++) {
            if (__struck[_i].hit == _id && __struck[_i].target == _target) return true;
        }
        array_push(__struck, { hit: _id, target: _target });
        return false;
    };

    /// @desc Outlines the bounds of the boxes, for debugging. Call it in a Draw event.
    static draw = function() {
        for (var _strikes = 0; _strikes < 2; _strikes++) {
            var _all = boxes(_strikes == 1 ? "hitboxes" : "hurtboxes"), _colour = _strikes == 1 ? c_red : c_aqua;
            for (var _i = 0; _i < array_length(_all); _i++) {
                draw_rectangle_colour(_all[_i].left, _all[_i].top, _all[_i].right - 1, _all[_i].bottom - 1, _colour, _colour, _colour, _colour, true);
            }
        }
    };
}
