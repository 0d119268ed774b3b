// Records which fighters an attack or a projectile has struck. A list is replaced, never changed, so saved states share it.

/// @param {Array<Struct>} _struck
/// @param {Struct} _hit
/// @param {Struct.HitsmithBody} _target
/// @param {Real} _tick
/// @returns {Bool}
/// @ignore
function __hitsmith_allows(_struck, _hit, _target, _tick) {
    for (var _i = 0; _i < array_length(_struck); _i++) {
        var _earlier = _struck[_i];
        if (_earlier.hit == _hit.id && _earlier.target == _target.index) return _hit.rehit > 0 && _tick - _earlier.tick >= _hit.rehit;
    }
    return true;
}

/// @desc Returns a copy of the list with this strike recorded.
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
