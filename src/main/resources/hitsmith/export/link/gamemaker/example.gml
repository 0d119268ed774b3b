// Create
hitsmith = new HitsmithLink(id, "NAME/boxes.json");

// End Step
hitsmith.update();
var _struck = hitsmith.collisions(obj_enemy);
for (var _i = 0; _i < array_length(_struck); _i++) {
    if (!hitsmith.already_hit(_struck[_i])) _struck[_i].hp -= hitsmith.current_hit().damage;
}
