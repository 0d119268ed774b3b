// Draws a HitsmithFight. The painter stores none of the fight's state, so it also draws correctly after a rollback.

/// @desc Change x, y, scale and show_boxes as you like: the fight stays in pixels of the art.
/// @param {Real} _x where the fight's 0 is in the room
/// @param {Real} _y the floor
/// @param {Real} [_scale]
function HitsmithPainter(_x, _y, _scale = 1) constructor {
    x = _x;
    y = _y;
    scale = _scale;
    show_boxes = false;

    /// @desc Call in a Draw event.
    /// @param {Struct.HitsmithFight} _fight
    static draw = function(_fight) {
        var _order = [];
        for (var _o = 0; _o < array_length(_fight.fighters); _o++) array_push(_order, _fight.fighters[_o]);
        array_sort(_order, __hitsmith_furthest_first);
        for (var _f = 0; _f < array_length(_order); _f++) draw_fighter(_order[_f]);
        for (var _s = 0; _s < array_length(_fight.shots); _s++) draw_shot(_fight.shots[_s]);
        for (var _b = 0; show_boxes && _b < array_length(_fight.fighters); _b++) draw_boxes(_fight.fighters[_b]);
    };

    /// @param {Struct.HitsmithBody} _body
    /// @param {Constant.Color} [_blend]
    /// @param {Real} [_alpha]
    static draw_fighter = function(_body, _blend = c_white, _alpha = 1) {
        var _xscale = _body.facing * _body.flip * _body.data.artFacing * scale;
        hitsmith_draw_frame(_body.animation, _body.frame, x + _body.x * scale, y + (_body.y - _body.z) * scale, _xscale, _blend, _alpha);
    };

    /// @desc A projectile with no art is drawn as a circle.
    /// @param {Struct} _shot
    static draw_shot = function(_shot) {
        var _data = _shot.owner.data, _x = x + _shot.x * scale, _y = y + (_shot.y - _shot.z) * scale;
        var _animation = hitsmith_find(_data.animations, "name", _shot.projectile.animation);
        if (is_undefined(_animation) || _animation.image == "") {
            draw_circle_colour(_x, _y, _shot.radius * scale, c_white, c_white, true);
            return;
        }
        var _at = hitsmith_seek(_animation, (_animation.loop ? _shot.age % _animation.total : _shot.age) + 1);
        hitsmith_draw_frame(_animation, _at.frame, _x, _y, _shot.facing * _data.artFacing * scale, c_white, 1);
    };

    /// @param {Struct.HitsmithBody} _body
    static draw_boxes = function(_body) {
        outline([_body.pushbox()], c_yellow, _body.z);
        outline(_body.hurtboxes(), c_aqua, _body.z);
        outline(_body.hitboxes(), c_red, _body.z);
    };

    /// @param {Array<Struct>} _boxes in the fight's own pixels
    /// @param {Constant.Color} _colour
    /// @param {Real} [_z] in a belt-scroller, how far from the camera the boxes are
    static outline = function(_boxes, _colour, _z = 0) {
        for (var _i = 0; _i < array_length(_boxes); _i++) hitsmith_draw_box(hitsmith_place(_boxes[_i], x, y - _z * scale, 1, scale), _colour);
    };
}

/// @param {Struct.HitsmithBody} _a
/// @param {Struct.HitsmithBody} _b
/// @returns {Real}
/// @ignore
function __hitsmith_furthest_first(_a, _b) {
    return _a.z != _b.z ? _b.z - _a.z : _a.index - _b.index;
}
