// Runs the link's example as the events of an object that plays its own sprite. Usage: node link.js, from the export's folder.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Game, instance, loose } from './game.js';

const sprite = { name: 'spr_hero_attack', xorigin: 27, yorigin: 56, frames: Array(5) };
const enemies = [155, 156].map((x) => ({ bbox_left: x, bbox_top: 100, bbox_right: x + 10, bbox_bottom: 200 }));
const game = new Game(loose('hitsmith_link'), (file) => file, {
  obj_enemy: enemies,
  debug_mode: true, current_time: 0, gamespeed_fps: 0, spritespeed_framespersecond: 0,
  round: Math.round,
  lerp: (from, to, share) => from + (to - from) * share,
  dcos: (degrees) => Math.cos((degrees * Math.PI) / 180),
  dsin: (degrees) => Math.sin((degrees * Math.PI) / 180),
  point_distance: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
  string_pos: (part, text) => text.indexOf(part) + 1,
  string_lower: (text) => text.toLowerCase(),
  string_length: (text) => text.length,
  string_ends_with: (text, end) => text.endsWith(end),
  sprite_get_name: (one) => one.name,
  sprite_get_speed: () => 10,
  sprite_get_speed_type: () => 0,
  game_get_speed: () => 60,
  instance_number: (all) => all.length,
  instance_find: (all, index) => all[index],
  variable_instance_exists: (one, name) => name in one,
});
const events = Object.fromEntries(readFileSync('example.gml', 'utf8').split(/^\/\/ /m).slice(1).map((text) => {
  const name = text.slice(0, text.indexOf('\n'));
  return [name, game.program.event(name, text.slice(name.length))];
}));
const hero = Object.assign(instance(100, 200, 2), { image_yscale: 2, image_angle: 0, image_speed: 1 });
events.Create(hero);

function swing(facing) {
  Object.assign(hero, { sprite_index: sprite, image_index: 0, image_xscale: 2 * facing });
  enemies.forEach((enemy) => (enemy.hp = 0));
  const holds = new Map();
  let box, offset, parts;
  // GameMaker keeps these in single precision, and sends Animation End when the index passes the last frame.
  for (; hero.image_index < 5; hero.image_index = Math.fround(hero.image_index + (hero.image_speed * 10) / 60)) {
    events['End Step'](hero);
    hero.hitsmith.draw();
    hero.hitsmith.events.forEach((name) => console.log(`event ${name}`));
    holds.set(Math.floor(hero.image_index), (holds.get(Math.floor(hero.image_index)) ?? 0) + 1);
    offset = box ? offset : hero.hitsmith.offset();
    box ??= hero.hitsmith.boxes('hitboxes')[0];
    parts ??= `heads ${hero.hitsmith.boxes('hurtboxes', 'head').length} of ${hero.hitsmith.boxes('hurtboxes').length}`;
  }
  console.log(parts);
  console.log(`holds ${[...holds].map((hold) => hold.join('x')).join(' ')}, box ${[box.left, box.top, box.right - box.left, box.bottom - box.top]}, offset ${offset.x},${offset.y}, damage ${enemies.map((enemy) => 0 - enemy.hp).join(' ')}`);
}

swing(1);
writeFileSync('hero/boxes.json', readFileSync('next').subarray(0, 900));
game.globals.current_time += 1000;
swing(-1);
copyFileSync('next', 'hero/boxes.json');
game.globals.current_time += 1000;
swing(-1);
