/// @desc A projectile in a fight. Its position is calculated from its launch and its age. Read x, y, z, radius, age, owner and projectile.
/// @param {Real} _serial identifies the shot across a rollback, since loading a snapshot makes new structs
/// @param {Struct.HitsmithBody} _owner
/// @param {Struct} _projectile
/// @param {Real} _born
function HitsmithShot(_serial, _owner, _projectile, _born) constructor {
    serial = _serial;
    owner = _owner;
    projectile = _projectile;
    born = _born;
    radius = _projectile.radius;
    hit = hitsmith_find(_owner.animation.hits, "id", _projectile.hit);
    move = _owner.animation.name;
    swing = _owner.swing;
    struck = [];
    origin_x = _owner.x;
    origin_y = _owner.y;
    z = _owner.z;
    facing = _owner.facing * _owner.flip;

    /// @param {Real} _tick
    /// @ignore
    static __fly_to = function(_tick) {
        age = _tick - born;
        var _place = __fine_place(age);
        fine_x = _place.x;
        fine_y = _place.y;
        x = fine_x / HITSMITH_FINE;
        y = fine_y / HITSMITH_FINE;
    };

    /// @param {Real} _left
    /// @param {Real} _right
    /// @returns {Bool}
    /// @ignore
    static __is_spent = function(_left, _right) {
        return age >= (projectile.arrival > 0 ? min(projectile.life, projectile.arrival) : projectile.life)
            || (array_length(struck) > 0 && !projectile.pierce)
            || fine_x <= _left * HITSMITH_FINE || fine_x >= _right * HITSMITH_FINE;
    };

    /// @desc The target's hurtboxes that the projectile touches as it moves on this tick.
    /// @param {Struct.HitsmithBody} _target
    /// @returns {Array<Struct>}
    /// @ignore
    static __touched = function(_target) {
        var _from = __fine_place(max(0, age - 1)), _boxes = _target.hurtboxes(), _met = [];
        var _to_x = fine_x, _to_y = fine_y;
        var _path = { x1: _from.x, y1: _from.y, x2: _to_x, y2: _to_y };
        for (var _i = 0; _i < array_length(_boxes); _i++) {
            if (hitsmith_sweeps(_path, radius * HITSMITH_FINE, _boxes[_i])) array_push(_met, _boxes[_i]);
        }
        return _met;
    };

    /// @desc The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets; undefined if it meets none.
    /// @param {Struct.HitsmithBody} _target
    /// @returns {Real,Undefined}
    /// @ignore
    static __reach = function(_target) {
        var _from = __fine_place(max(0, age - 1)), _boxes = __touched(_target), _least = undefined;
        for (var _i = 0; _i < array_length(_boxes); _i++) {
            var _box = _boxes[_i];
            var _distance = max(0, _box.x * HITSMITH_FINE - _from.x, _from.x - (_box.x + _box.w) * HITSMITH_FINE)
                + max(0, _box.y * HITSMITH_FINE - _from.y, _from.y - (_box.y + _box.h) * HITSMITH_FINE);
            _least = min(_least ?? _distance, _distance);
        }
        return _least;
    };

    /// @desc The projectile's { x, y } at the given age, in thousandths of a pixel.
    /// @param {Real} _age
    /// @returns {Struct}
    /// @ignore
    static __fine_place = function(_age) {
        var _flight = projectile, _arrival = projectile.arrival;
        var _x = _flight.x * HITSMITH_FINE + _flight.vxFine * _age, _y = _flight.y * HITSMITH_FINE;
        if (_arrival == 0) {
            _y += __hitsmith_fallen(_flight.vyFine, _flight.gravityFine, _age);
        } else {
            var _bend_x = (_flight.targetX - _flight.x) * HITSMITH_FINE - _flight.vxFine * _arrival;
            var _bend_y = (_flight.targetY - _flight.y) * HITSMITH_FINE - _flight.vyFine * _arrival;
            _x += __hitsmith_divide(_bend_x * _age * _age, _arrival * _arrival);
            _y += _flight.vyFine * _age + __hitsmith_divide(_bend_y * _age * _age, _arrival * _arrival);
        }
        _x = origin_x * HITSMITH_FINE + _x * facing;
        _y += origin_y * HITSMITH_FINE;
        return { x: _x, y: _y };
    };
}
