// Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result.

/// @desc The distance to move along each axis, to cover a distance in one of the eight directions.
/// @param {Real} _dx
/// @param {Real} _dy
/// @param {Real} _distance
/// @returns {Real}
/// @ignore
function __hitsmith_per_axis(_dx, _dy, _distance) {
    return (_dx == 0 || _dy == 0) ? _distance : sign(_distance) * floor((abs(_distance) * 707 + 500) / HITSMITH_FINE);
}

/// @param {Real} _down
/// @param {Real} _gravity
/// @param {Real} _ticks
/// @returns {Real}
/// @ignore
function __hitsmith_fallen(_down, _gravity, _ticks) {
    return _down * _ticks + _gravity * ((_ticks * (_ticks + 1)) / 2);
}

/// @desc The part of a distance that is covered after age ticks, when the movement slows evenly to a stop over the given number of ticks.
/// @param {Real} _distance
/// @param {Real} _age
/// @param {Real} _ticks
/// @returns {Real}
/// @ignore
function __hitsmith_eased(_distance, _age, _ticks) {
    return __hitsmith_divide(_distance * _age * (2 * _ticks - _age), _ticks * _ticks);
}
