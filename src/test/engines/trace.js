// Plays fights.txt and writes fights-trace.txt, for any Fight that runs under Node: Phaser's, and GameMaker's in translation.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';

const STATES = ['free', 'move', 'stun', 'defeated'];
const GUARDS = ['none', 'high', 'low', 'any'];

const indexOf = (body, name) => body.data.animations.findIndex((one) => one.name === name);
const sum = (boxes) => boxes.reduce((total, box) => total + box.x + 3 * box.y + 5 * box.w + 7 * box.h, 0);

/** `create` makes a fight from its walls, and `named` spells a camelCase name as the port does. */
export function playFights(create, dataOf, named = (name) => name) {
  const describe = (fight, contacts) => [
    fight.tick, fight.hitstop,
    ...fight.fighters.flatMap((body) => [
      body.x, body.y, body.z, body[named('health')], body.invulnerable, body.facing, body.flip, indexOf(body, body.animation.name), body.frame, STATES.indexOf(body.state), body.age,
      body.locked, body.frozen, body[named('slideX')], body[named('slideY')], GUARDS.indexOf(body.guard), body.damage, body.combo,
      body[named('canAct')](), body.airborne(), body.down(), body.events.length,
      ...[[body.pushbox()], body.hurtboxes(), body.hitboxes(), body.boxes('pickup')].map(sum),
    ]),
    ...fight.shots.flatMap((shot) => [shot[named('id')], shot.owner.index, shot[named('fineX')], shot[named('fineY')]]),
    ...contacts.flatMap((c) => [c.by.index, c.target.index, indexOf(c.by, c.move), c.hit.id, c.blocked, c.armoured, c.damage, c.combo, c.counter, c[named('health')], c.hurtbox.length]),
  ].map(Number).join(' ');

  const loaded = [];
  const trace = [];
  let fight;
  let saved;
  for (const line of readFileSync('fights.txt', 'utf8').trim().split('\n')) {
    const [kind, ...n] = line.split(' ').map(Number);
    if (kind === 0) {
      fight = create({ left: n[0] || undefined, right: n[1] || undefined });
      for (let at = 2; at < n.length; at += 6) {
        fight.add((loaded[n[at]] ??= dataOf(`f${n[at]}`)), n[at + 1], n[at + 2], n[at + 3], n[at + 4]).z = n[at + 5];
      }
    } else if (kind === 1) {
      trace.push(describe(fight, fight.step(fight.fighters.map((body, i) => {
        const [move, walk, jump, crouch, guard, face, aimX, aimY, walkZ] = n.slice(9 * i);
        return {
          move: body.data.animations[move]?.name, walk, jump: jump === 1, crouch: crouch === 1,
          guard: guard > 0 ? GUARDS[guard] : undefined, face, [named('aimX')]: aimX, [named('aimY')]: aimY, [named('walkZ')]: walkZ,
        };
      }))));
    } else if (kind === 2) {
      saved = fight.save();
    } else {
      fight.load(saved);
    }
  }
  writeFileSync('fights-trace.txt', `${trace.join('\n')}\n`);
}

/**
 * Holds Fighter against Fight, and so against the sandbox, in each direction of every ground move of the fights' fighters.
 * `createFighter` makes one at 0, 0 from its data and facing.
 */
export function compareFighters(createFighter, create, dataOf, named = (name) => name) {
  const seen = (one) => JSON.stringify([one.animation.name, one.flip, one.frame, one.events,
    one.pushbox(), one.hurtboxes(), one.hitboxes(), one.boxes('pickup')]);
  const met = new Set();
  for (const data of readdirSync('.').filter((name) => /^f\d+$/.test(name)).map(dataOf)) {
    for (const [{ dx, dy }, facing] of data.views.flatMap((view) => [[view, 1], [view, -1]])) {
      for (const { moveName } of data.animations.filter((one) => !one.air)) {
        const fight = create({});
        const body = fight.add(data, 0, facing);
        const fighter = createFighter(data, facing);
        fighter.aim(dx, dy);
        fighter.play(moveName);
        for (let tick = 0; tick < fighter.animation.total; tick++) {
          fight.step(tick === 0 ? [{ move: moveName, [named('aimX')]: dx, [named('aimY')]: dy }] : []);
          if (body.state !== 'move') break;
          Object.assign(body, { x: 0, y: 0 });
          fighter.reload(data);
          fighter.step();
          assert.equal(seen(fighter), seen(body));
          if (fighter.hitboxes().some((box) => box.radius > 0)) met.add('round');
          if (fighter.boxes('pickup').length > 0) met.add('kind');
          if (fighter.events.length > 0) met.add('event');
          if (fighter.flip < 0) met.add('mirrored');
        }
      }
    }
  }
  assert.deepEqual([...met].sort(), ['event', 'kind', 'mirrored', 'round']);
}
