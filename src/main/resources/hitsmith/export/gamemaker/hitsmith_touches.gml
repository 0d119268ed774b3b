/// @desc Every hit that reaches a fighter on one update.
/// All hits are found before any is applied, so two fighters who strike on the same tick both hit.
/// @param {Array<Struct.HitsmithBody>} _targets
/// @ignore
function __HitsmithTouches(_targets) constructor {
    targets = _targets;
    found = [];

    /// @param {Struct.HitsmithBody} _body
    static add_hitboxes = function(_body) {
        var _hitboxes = _body.hitboxes(), _struck = _body.struck;
        var _push = { x: _body.clip.dx * _body.facing, y: _body.clip.dy };
        for (var _h = 0; _h < array_length(_hitboxes); _h++) {
            var _hit = hitsmith_find(_body.animation.hits, "id", _hitboxes[_h].hit);
            for (var _t = 0; _t < array_length(targets); _t++) {
                var _target = targets[_t];
                if (!_target.__is_open_to(_body, _body.z, _hit, "strike") || !__hitsmith_allows(_struck, _hit, _target, _body.tick)) continue;
                var _hurtbox = __hitsmith_first_touched(_hitboxes[_h], _target.hurtboxes());
                if (is_undefined(_hurtbox)) continue;
                var _away = _push;
                if (!_body.data.above && _target.x != _body.x) _away = { x: sign(_target.x - _body.x), y: 0 };
                _struck = __hitsmith_having(_struck, _hit, _target, _body.tick);
                array_push(found, {
                    by: _body, target: _target, hit: _hit, move: _body.animation.name, swing: _body.swing, shot: undefined,
                    hurtbox: _hurtbox, push: _push, away: _away
                });
            }
        }
    };

    /// @param {Struct} _shot
    static add_shot = function(_shot) {
        var _nearest = 0, _met = [];
        for (var _i = 0; _i < array_length(targets); _i++) {
            var _body = targets[_i];
            if (!__hitsmith_allows(_shot.struck, _shot.hit, _body, _shot.age)) continue;
            var _distance = _body.__is_open_to(_shot.owner, _shot.z, _shot.hit, "projectile") ? _shot.__reach(_body) : undefined;
            if (is_undefined(_distance)) continue;
            // A shot that does not pierce ends on the first body along its path.
            if (_shot.projectile.pierce) _distance = 0;
            if (array_length(_met) == 0 || _distance < _nearest) {
                _nearest = _distance;
                _met = [];
            }
            if (_distance == _nearest) array_push(_met, _body);
        }
        for (var _t = 0; _t < array_length(_met); _t++) {
            var _target = _met[_t], _push = { x: _shot.facing, y: 0 };
            if (_target.data.above) _push = { x: _shot.projectile.dx * _shot.facing, y: _shot.projectile.dy };
            var _touched = _shot.__touched(_target);
            array_push(found, {
                by: _shot.owner, target: _target, hit: _shot.hit, move: _shot.move, swing: _shot.swing, shot: _shot,
                hurtbox: _touched[0].name, push: _push, away: _push
            });
        }
    };

    /// @desc The contacts to apply, in the order that Hitsmith's sandbox uses. A throw is dropped if the thrower was struck on the same update.
    /// @returns {Array<Struct>}
    static that_count = function() {
        var _kept = [];
        for (var _i = 0; _i < array_length(found); _i++) {
            var _touch = found[_i], _struck = false;
            for (var _j = 0; _j < array_length(found); _j++) {
                if (found[_j].target == _touch.by && found[_j].hit.guard != "throw") _struck = true;
            }
            if (!_struck || _touch.hit.guard != "throw" || !is_undefined(_touch.shot)) array_push(_kept, _touch);
        }
        array_sort(_kept, __hitsmith_in_order);
        return _kept;
    };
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
