// Keeps fighters apart and within the walls. Every pair is judged before anyone moves, so order gives no one an edge.

#macro __HITSMITH_MOST_PASSES 64

/// @param {Struct.HitsmithFight} _fight
/// @ignore
function __hitsmith_separate(_fight) {
    var _fighters = _fight.fighters;
    for (var _pass = 1; _pass <= __HITSMITH_MOST_PASSES; _pass++) {
        var _pushes = [];
        for (var _i = 0; _i < array_length(_fighters); _i++) {
            var _body = _fighters[_i];
            var _box = _body.pushbox();
            _body.x += max(_fight.left, min(_fight.right - _box.w, _box.x)) - _box.x;
        }
        for (var _a = 0; _a < array_length(_fighters); _a++) {
            for (var _b = _a + 1; _b < array_length(_fighters); _b++) __hitsmith_part(_fight, _fighters[_a], _fighters[_b], _pushes);
        }
        if (array_length(_pushes) == 0 || _pass == __HITSMITH_MOST_PASSES) return;
        for (var _p = 0; _p < array_length(_pushes); _p++) {
            var _push = _pushes[_p];
            _push.body.x += _push.dx;
            _push.body.y += _push.dy;
        }
    }
}

/// @desc Adds the pushes that would part two fighters.
/// @param {Struct.HitsmithFight} _fight
/// @param {Struct.HitsmithBody} _first
/// @param {Struct.HitsmithBody} _second
/// @param {Array<Struct>} _pushes is added to
/// @ignore
function __hitsmith_part(_fight, _first, _second, _pushes) {
    if ((_first.data[$ "passable"] ?? false) || (_second.data[$ "passable"] ?? false) || _first.defeated() || _second.defeated()) return;
    if (abs(_first.z - _second.z) > max(_first.data[$ "depth"] ?? 0, _second.data[$ "depth"] ?? 0)) return;
    var _a = _first.pushbox(), _b = _second.pushbox();
    if (!hitsmith_overlaps(_a, _b)) return;
    var _order = (2 * _b.x + _b.w) - (2 * _a.x + _a.w);
    var _first_on_left = _order > 0;
    if (_order == 0) _first_on_left = (_first.facing > 0) != (_first.facing == _second.facing && _first.y < _second.y);
    var _left = _first_on_left ? _a : _b, _right = _first_on_left ? _b : _a;
    var _width = _left.x + _left.w - _right.x;
    var _first_above = 2 * _a.y + _a.h <= 2 * _b.y + _b.h;
    var _height = _first_above ? _a.y + _a.h - _b.y : _b.y + _b.h - _a.y;
    if (_fight.fighters[0].data.above && _height < _width) {
        var _dy = ceil(_height / 2) * (_first_above ? 1 : -1);
        array_push(_pushes, { body: _first, dx: 0, dy: -_dy }, { body: _second, dx: 0, dy: _dy });
        return;
    }
    var _on_left = _first_on_left ? _first : _second, _on_right = _first_on_left ? _second : _first;
    var _leftward = _right.x + _right.w >= _fight.right ? _width : ceil(_width / 2);
    var _rightward = _left.x <= _fight.left ? _width : ceil(_width / 2);
    array_push(_pushes, { body: _on_left, dx: -_leftward, dy: 0 }, { body: _on_right, dx: _rightward, dy: 0 });
}
