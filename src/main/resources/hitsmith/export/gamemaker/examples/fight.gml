// Create
var _data = hitsmith_load("NAME.json");
fight = new HitsmithFight({ left: -200, right: 200 }); // walls; omit them for an open stage
hero = fight.add(_data, 0, 1); // x and facing
foe = fight.add(_data, 50, -1);
painter = new HitsmithPainter(300, 300);
painter.show_boxes = true;

// Step
var _input = { jump: keyboard_check(vk_up) };
if (keyboard_check(vk_space)) _input.move = "MOVE";
var _contacts = fight.step([_input, { guard: "any" }]);
for (var _i = 0; _i < array_length(_contacts); _i++) {
    var _contact = _contacts[_i];
    show_debug_message(_contact.move + (_contact.blocked ? " is blocked for " : " hits for ") + string(_contact.damage));
}

// Draw
painter.draw(fight);
