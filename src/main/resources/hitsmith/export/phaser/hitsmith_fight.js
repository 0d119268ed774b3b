// A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox.
// It calls no engine, and works in whole numbers, so every machine gets the same result.
// Lengths are pixels of the art, with y down and the floor at 0. A "fine" value is in thousandths of a pixel.
import { FINE, checked, hitOf, indexOf, overlaps, place, seek, share, sweeps } from './hitsmith.js';
/** @import { Box, Clip, FighterData, Guard, Hit, Input, Point, Projectile, Stance, Strike, Threat } from './hitsmith_types.js' */

/**
 * A projectile in flight.
 * @typedef {object} Shot
 * @property {number} id
 * @property {Body} owner
 * @property {number} x
 * @property {number} y
 * @property {number} fineX
 * @property {number} fineY
 * @property {number} radius
 * @property {number} facing
 * @property {number} age
 * @property {number} born
 * @property {Point} origin where its owner stood
 * @property {Projectile} projectile
 * @property {Hit} hit
 * @property {string} move
 * @property {number} swing
 * @property {readonly Strike[]} struck
 */

/**
 * A hit that has landed.
 * @typedef {object} Contact
 * @property {Body} by
 * @property {Body} target
 * @property {Hit} hit
 * @property {string} move
 * @property {Shot | undefined} shot
 * @property {boolean} blocked
 * @property {boolean} armoured
 * @property {boolean} counter
 * @property {number} damage
 * @property {number} combo
 */

/** @typedef {{ tick: number, hitstop: number, launched: number, fighters: object[], shots: Shot[] }} SavedFight */

const NO_WALL = 2 ** 30;
const LONGEST_FLIGHT = 3600;
const MOST_PASSES = 64;

const { abs, floor, max, min, sign, trunc } = Math;

/** One fighter in a fight. You may set x, y and facing between steps, to whole numbers. The rest is for reading. */
export class Body {
  /** Its place in `fight.fighters`. */
  index = 0;
  x = 0;
  y = 0;
  /** 1 for right, -1 for left. */
  facing = 1;
  /** All the damage that it has taken. */
  damage = 0;
  /** The hits that it has taken since it could last act. */
  combo = 0;
  /** The names to act on, on this tick. @type {readonly string[]} */
  events = [];

  /** @type {'free' | 'move' | 'stun'} */
  state = 'free';
  /** @type {Stance} */
  stance = 'idle';
  /** @type {Guard} */
  guard = 'none';
  move = 0;
  walk = 0;
  /** The ticks that it has been in its state. */
  age = 0;
  /** The ticks until it can act. */
  locked = 0;
  /** The age at which a stunned fighter lands, and the ticks that it then lies down. */
  lands = 0;
  knockdown = 0;
  /** The hitstop that is left. */
  frozen = 0;
  /** Whether the last step was not hitstop. */
  running = false;

  /** The pushback that is left. */
  slideX = 0;
  slideY = 0;
  /** A flight has fine speeds, the height that it started from, and an age. */
  flying = false;
  arcX = 0;
  arcY = 0;
  arcDown = 0;
  arcFrom = 0;
  arcAge = 0;

  /** Counts the animations started, so that a shot can tell whether its own still plays. */
  swing = 0;
  /** @type {readonly Strike[]} */
  struck = [];
  /** Whether this swing has hit, and whether it has been blocked. */
  hit = false;
  blocked = false;

  /** What it shows: a tick of the animation, that tick's frame, and how far into the frame it is. */
  tick = 0;
  frame = 0;
  into = 0;
  loops = false;
  /** -1 while a direction is shown by mirroring the opposite one. */
  flip = 1;

  /** @param {FighterData} data */
  constructor(data) {
    this.data = data;
    this.view = data.views[0];
    /** @type {Clip} */
    this.clip = this.view.stances.idle;
    this.animation = data.animations[this.clip.animation];
    this.pose = this.animation.frames[0];
    show(this);
  }

  /**
   * Takes new data, for tuning while the game runs. The fighter goes back to idle.
   * @param {FighterData} data
   */
  reload(data) {
    this.data = checked(data);
    this.view = data.views[0];
    enter(this, 'free');
    show(this);
  }

  /** Whether the next step will obey any input. */
  canAct() {
    return this.locked === 0 && this.frozen === 0;
  }

  airborne() {
    return this.flying || (this.y < 0 && !this.data.above);
  }

  /** Knocked down, and so beyond reach. */
  down() {
    return this.knockdown > 0 && this.age > 0 && this.age >= this.lands && this.age <= this.lands + this.knockdown;
  }

  /** Hitboxes and projectiles count in a move, and in a free stance that loops. */
  armed() {
    return this.state === 'move' || (this.state === 'free' && this.loops);
  }

  pushbox() {
    return place(this.pose.pushbox, this.x, this.y, this.facing * (this.pose.ownPushbox ? this.flip : 1), 1);
  }

  hurtboxes() {
    return this.down() ? [] : this.#placed(this.pose.hurtboxes);
  }

  hitboxes() {
    return this.armed() ? this.#placed(this.pose.hitboxes) : [];
  }

  /**
   * The boxes of one of your own kinds.
   * @param {string} kind
   */
  boxes(kind) {
    return this.#placed(this.pose.boxes.filter((box) => box.kind === kind));
  }

  /**
   * A named point of this frame, or undefined.
   * @param {string} name
   * @returns {Point | undefined}
   */
  point(name) {
    const point = this.pose.points.find((one) => one.name === name);
    return point && { x: this.x + point.x * this.facing * this.flip, y: this.y + point.y };
  }

  /** @param {Box[]} boxes */
  #placed(boxes) {
    return boxes.map((box) => place(box, this.x, this.y, this.facing * this.flip, 1));
  }
}

export class Fight {
  /** The clock, which leaves hitstop out. */
  tick = 0;
  hitstop = 0;
  /** How many shots there have been. */
  launched = 0;
  /** @type {Body[]} */
  fighters = [];
  /** @type {Shot[]} */
  shots = [];

  /** @param {{ left?: number, right?: number }} [walls] the x of their inner faces. Leave them out for none. */
  constructor({ left = -NO_WALL, right = NO_WALL } = {}) {
    this.left = left;
    this.right = right;
  }

  /**
   * Adds a fighter with its feet at a whole x, facing 1 (right) or -1. Seen from above, give it a y too.
   * @param {FighterData} data
   * @param {number} x
   * @returns {Body}
   */
  add(data, x, facing = 1, y = 0) {
    const body = Object.assign(new Body(checked(data)), { index: this.fighters.length, x, y, facing });
    this.fighters.push(body);
    return body;
  }

  /**
   * Call on every fixed update, hitstop included.
   * @param {readonly (Input | undefined)[]} [inputs] one for each fighter, in the order added
   * @returns {Contact[]} this update's contacts
   */
  step(inputs = []) {
    const held = this.hitstop > 0;
    const older = this.launched;
    if (held) this.hitstop--;
    else this.tick++;
    for (const body of this.fighters) advance(body, inputs[body.index] ?? {});
    separate(this);
    for (const shot of this.shots) age(shot, this.tick);
    const attackers = this.fighters.filter((body) => body.running && body.armed());
    for (const body of attackers) launch(this, body);
    const contacts = apply(this, [
      ...attackers.flatMap((body) => touchByHitboxes(this, body)),
      ...this.shots.filter((shot) => !held || shot.id > older).flatMap((shot) => touchByShot(this, shot)),
    ]);
    this.shots = this.shots.filter((shot) => !spent(this, shot));
    return contacts;
  }

  /**
   * The whole state, for rollback. It can be loaded any number of times, into this fight.
   * @returns {SavedFight}
   */
  save() {
    const { tick, hitstop, launched } = this;
    return { tick, hitstop, launched, fighters: this.fighters.map(copy), shots: this.shots.map(copy) };
  }

  /**
   * The fighters that `add` gave you stay the same objects. Any that were added since the save leave the fight.
   * @param {SavedFight} saved
   */
  load({ tick, hitstop, launched, fighters, shots }) {
    Object.assign(this, { tick, hitstop, launched, shots: shots.map(copy) });
    this.fighters.splice(fighters.length);
    this.fighters.forEach((body, i) => Object.assign(body, fighters[i]));
  }
}

// ---------------------------------------------------------------------------------------------------------------------
// Arithmetic and memory.

/**
 * A shallow copy will do: what a fighter or a shot holds is replaced, never changed.
 * @type {<T>(state: T) => T}
 */
const copy = (state) => ({ ...state });

/**
 * So many pixels in one of the eight directions.
 * @type {(way: Point, pixels: number) => Point}
 */
function along(way, pixels) {
  const each = way.x === 0 || way.y === 0 ? pixels : sign(pixels) * floor((abs(pixels) * 707 + 500) / FINE);
  return { x: way.x * each, y: way.y * each };
}

/** @type {(down: number, gravity: number, ticks: number) => number} */
const fallen = (down, gravity, ticks) => down * ticks + (gravity * ticks * (ticks + 1)) / 2;

/** @type {(struck: readonly Strike[], hit: Hit, target: Body, tick: number) => boolean} */
function mayStrike(struck, hit, target, tick) {
  const earlier = struck.find((one) => one.hit === hit.id && one.target === target.index);
  return !earlier || (hit.rehit > 0 && tick - earlier.tick >= hit.rehit);
}

/** @type {(struck: readonly Strike[], hit: Hit, target: Body, tick: number) => Strike[]} */
const having = (struck, hit, target, tick) => [
  { hit: hit.id, target: target.index, tick },
  ...struck.filter((one) => one.hit !== hit.id || one.target !== target.index),
];

// ---------------------------------------------------------------------------------------------------------------------
// Each fighter obeys its input, and moves.

/** @type {(body: Body, state: Body['state'], stance?: Stance, guard?: Guard) => void} */
function enter(body, state, stance = 'idle', guard = 'none') {
  Object.assign(body, { state, stance, guard, age: 0, locked: 0, walk: 0, lands: 0, knockdown: 0 });
}

/**
 * Finds the animation, the tick within it and the frame that the state shows.
 * @param {Body} body
 */
function show(body) {
  let { stance, age: tick } = body;
  if (body.down()) {
    stance = 'down';
    tick -= max(0, body.lands - 1);
  } else if (body.age < body.lands) {
    stance = 'launched';
  }
  const clip = body.state === 'move' ? body.view.moves[body.move] : body.view.stances[stance];
  const animation = body.data.animations[clip.animation];
  const loops = animation.loop && !clip.still;
  if (body.state !== 'move' && (loops || stance === 'idle' || stance === 'walk')) {
    tick = (max(0, tick - 1) % (clip.still ? animation.frames[0].ticks : animation.total)) + 1;
  }
  const { frame, into } = clip.still ? { frame: 0, into: tick } : seek(animation, tick);
  Object.assign(body, { clip, animation, flip: clip.flip, loops, tick, frame, into, pose: animation.frames[frame] });
}

/** @type {(body: Body, clip: Clip) => boolean} */
const cancelsInto = (body, clip) => body.state === 'move' && body.pose.cancels.some(({ move, on }) => {
  const met = on === 'always' || (body.hit && on !== 'block') || (body.blocked && on !== 'hit');
  return met && body.view.moves[move].animation === clip.animation;
});

/** @type {(body: Body, arcX: number, arcY: number, arcDown: number, arcFrom: number) => void} */
function fly(body, arcX, arcY, arcDown, arcFrom) {
  Object.assign(body, { flying: true, arcX, arcY, arcDown, arcFrom, arcAge: 0 });
}

/** @type {(body: Body, ticks: number) => boolean} */
const landsBy = (body, ticks) => body.arcFrom * FINE + fallen(body.arcDown, body.data.speeds.gravity, ticks) >= 0
  || ticks >= LONGEST_FLIGHT;

/**
 * Seen from above, each direction has its own versions of the moves and stances.
 * @type {(body: Body, input: Input) => void}
 */
function aim(body, { aimX = 0, aimY = 0 }) {
  body.view = body.data.views.find((view) => view.dx === sign(aimX) * body.facing && view.dy === sign(aimY)) ?? body.view;
}

/** @type {(body: Body, crouch: boolean, guard: Guard, walk: number) => Stance} */
function freeStance(body, crouch, guard, walk) {
  if (body.flying) {
    const rising = body.arcDown + body.data.speeds.gravity * (body.arcAge + 1) < 0;
    return rising || !body.view.stances.fall.own ? 'jump' : 'fall';
  }
  const low = guard === 'low' || (crouch && guard !== 'high' && !body.data.above);
  if (guard !== 'none') return low ? 'crouchBlock' : 'block';
  if (low) return 'crouch';
  return walk !== 0 ? 'walk' : 'idle';
}

/** @type {(body: Body, input: Input, walk: number) => void} */
function beFree(body, input, walk) {
  const guard = (!body.flying && input.guard) || 'none';
  const stance = freeStance(body, input.crouch ?? false, guard, walk);
  const held = body.state === 'free' && body.stance === stance ? body.age : 0;
  enter(body, 'free', stance, guard);
  body.age = held;
  body.walk = stance === 'walk' ? walk : 0;
}

/**
 * The move that an input starts, if the fighter can start it now.
 * @type {(body: Body, input: Input) => { index: number, air: boolean, total: number } | undefined}
 */
function startedBy(body, input) {
  if (!input.move) return undefined;
  const index = indexOf(body.data, input.move);
  const clip = body.view.moves[index];
  const { air, total } = body.data.animations[clip.animation];
  const allowed = (body.locked === 0 || cancelsInto(body, clip)) && (body.data.above || air === body.airborne());
  return allowed ? { index, air, total } : undefined;
}

/** @type {(body: Body, input: Input) => void} */
function obey(body, input) {
  const { above, speeds } = body.data;
  const acts = body.locked === 0;
  if (acts && above) aim(body, input);
  if (acts && !body.flying && input.face) body.facing = sign(input.face);
  const { jump } = body.view.stances;
  const walk = sign(input.walk ?? 0) * (above ? 1 : body.facing);
  const started = startedBy(body, input);
  const jumps = !started && input.jump && !above && !body.airborne() && (acts || (jump.own && cancelsInto(body, jump)));
  const doing = started ?? (body.state === 'move' && !acts ? body.animation : undefined);
  if (jumps) fly(body, body.facing * walk * speeds.walk, 0, -speeds.jump, 0);
  else if (!body.flying && body.airborne() && (doing ? doing.air : speeds.ownGravity)) fly(body, 0, 0, 0, body.y);
  if (started) {
    enter(body, 'move');
    body.move = started.index;
    body.locked = started.total;
  } else if (acts || jumps) {
    beFree(body, input, walk);
  }
  if (acts) body.combo = 0;
}

/**
 * How far a move or a walk goes on this tick, forward and down.
 * @type {(body: Body) => Point}
 */
function stride(body) {
  const { pose, view, data: { above, speeds } } = body;
  if (body.state === 'move') {
    return { x: share(pose.moveX * body.flip, body.into, pose.ticks), y: share(pose.moveY, body.into, pose.ticks) };
  }
  const { x, y } = along({ x: view.dx, y: view.dy }, body.walk * share(speeds.walk, body.age, FINE));
  return { x, y: above || body.flying ? y : y + speeds.sink };
}

/**
 * One tick's travel and flight, with half of the pushback that is left.
 * @param {Body} body
 */
function travel(body) {
  const { above, speeds } = body.data;
  const { x: forward, y: down } = stride(body);
  const { slideX, slideY } = body;
  body.slideX = trunc(slideX / 2);
  body.slideY = trunc(slideY / 2);
  body.x += body.facing * forward + slideX - body.slideX;
  body.y += down + slideY - body.slideY;
  if (!body.flying) {
    if (!above) body.y = min(0, body.y);
    return;
  }
  if (!above) body.arcFrom += down;
  body.arcAge++;
  body.flying = !landsBy(body, body.arcAge);
  body.x += share(body.arcX, body.arcAge, FINE);
  if (above) body.y += share(body.arcY, body.arcAge, FINE);
  else body.y = body.flying ? body.arcFrom + trunc(fallen(body.arcDown, speeds.gravity, body.arcAge) / FINE) : 0;
}

/** @type {(body: Body, input: Input) => void} */
function advance(body, input) {
  const guard = input.guard || 'none';
  if (body.state === 'stun' && body.guard !== 'none' && guard !== 'none' && guard !== body.guard) {
    if (guard !== 'any') body.stance = guard === 'low' ? 'crouchBlock' : 'block';
    body.guard = guard;
  }
  body.events = [];
  body.running = body.frozen === 0;
  if (!body.running) {
    body.frozen--;
    show(body);
    return;
  }
  obey(body, input);
  body.age++;
  body.locked = max(0, body.locked - 1);
  show(body);
  const flew = body.flying;
  travel(body);
  // Landing ends a jump, and an air move with it.
  if (flew && !body.flying && body.state !== 'stun') {
    enter(body, 'free');
    body.age = 1;
    show(body);
  }
  if (body.tick === 1) Object.assign(body, { swing: body.swing + 1, struck: [], hit: false, blocked: false });
  if (body.into === 1 && !body.clip.still) body.events = body.pose.events;
}

// ---------------------------------------------------------------------------------------------------------------------
// Pushboxes. Every pair is judged before anyone moves, so order gives no one an edge.

/** @type {(fight: Fight, first: Body, second: Body) => { body: Body, x: number, y: number }[]} */
function part(fight, first, second) {
  const [a, b] = [first.pushbox(), second.pushbox()];
  if (!overlaps(a, b)) return [];
  const order = 2 * b.x + b.w - (2 * a.x + a.w);
  const firstOnLeft = order === 0 ? (first.facing > 0) !== (first.facing === second.facing && first.y < second.y) : order > 0;
  const [left, right] = firstOnLeft ? [a, b] : [b, a];
  const depth = left.x + left.w - right.x;
  const firstAbove = 2 * a.y + a.h <= 2 * b.y + b.h;
  const height = firstAbove ? a.y + a.h - b.y : b.y + b.h - a.y;
  if (fight.fighters[0].data.above && height < depth) {
    const y = Math.ceil(height / 2) * (firstAbove ? 1 : -1);
    return [{ body: first, x: 0, y: -y }, { body: second, x: 0, y }];
  }
  const half = Math.ceil(depth / 2);
  return [
    { body: firstOnLeft ? first : second, x: right.x + right.w >= fight.right ? -depth : -half, y: 0 },
    { body: firstOnLeft ? second : first, x: left.x <= fight.left ? depth : half, y: 0 },
  ];
}

/** @param {Fight} fight */
function separate(fight) {
  const { fighters } = fight;
  for (let pass = 1; ; pass++) {
    for (const body of fighters) {
      const box = body.pushbox();
      body.x += max(fight.left, min(fight.right - box.w, box.x)) - box.x;
    }
    const pushes = fighters.flatMap((first, i) => fighters.slice(i + 1).flatMap((second) => part(fight, first, second)));
    if (pushes.length === 0 || pass === MOST_PASSES) return;
    for (const { body, x, y } of pushes) {
      body.x += x;
      body.y += y;
    }
  }
}

// ---------------------------------------------------------------------------------------------------------------------
// Projectiles. A shot's place follows from its launch and its age.

/** @type {(shot: Shot, ticks: number) => Point} */
function finePlace({ projectile, origin, facing }, ticks) {
  const { vxFine, vyFine, arrival } = projectile;
  let x = projectile.x * FINE + vxFine * ticks;
  let y = projectile.y * FINE;
  if (arrival === 0) {
    y += fallen(vyFine, projectile.gravityFine, ticks);
  } else {
    /** @type {(gap: number, speed: number) => number} */
    const bend = (gap, speed) => trunc(((gap * FINE - speed * arrival) * ticks * ticks) / (arrival * arrival));
    x += bend(projectile.targetX - projectile.x, vxFine);
    y += vyFine * ticks + bend(projectile.targetY - projectile.y, vyFine);
  }
  return { x: origin.x * FINE + x * facing, y: origin.y * FINE + y };
}

/** @type {(shot: Shot, tick: number) => void} */
function age(shot, tick) {
  const { x, y } = finePlace(shot, tick - shot.born);
  Object.assign(shot, { age: tick - shot.born, fineX: x, fineY: y, x: x / FINE, y: y / FINE });
}

/** @type {(fight: Fight, body: Body) => void} */
function launch(fight, body) {
  for (const projectile of body.into === 1 ? body.pose.projectiles : []) {
    const shot = {
      id: ++fight.launched, owner: body, projectile, radius: projectile.radius, born: fight.tick,
      hit: hitOf(body.animation, projectile), move: body.animation.name, swing: body.swing, struck: [],
      origin: { x: body.x, y: body.y }, facing: body.facing * body.flip, age: 0, x: 0, y: 0, fineX: 0, fineY: 0,
    };
    age(shot, fight.tick);
    fight.shots.push(shot);
  }
}

/** @type {(fight: Fight, shot: Shot) => boolean} */
function spent(fight, shot) {
  const { life, arrival, pierce } = shot.projectile;
  return shot.age >= (arrival > 0 ? min(life, arrival) : life) || (shot.struck.length > 0 && !pierce)
    || shot.fineX <= fight.left * FINE || shot.fineX >= fight.right * FINE;
}

// ---------------------------------------------------------------------------------------------------------------------
// Touches: every hit that reaches a fighter, found before any is applied.

/** @typedef {{ by: Body, target: Body, hit: Hit, move: string, swing: number, shot?: Shot, push: Point, away: Point }} Touch */

/**
 * Whether a hit can touch a fighter at all, wherever it lands.
 * @type {(body: Body, hit: Hit, threat: Threat) => boolean}
 */
function isOpenTo(body, hit, threat) {
  const grabs = hit.guard === 'throw';
  return !body.down() && !body.pose.immune.includes(grabs ? 'throw' : threat)
    && !(grabs && (body.airborne() || body.state === 'stun'));
}

/** @type {(fight: Fight, body: Body) => Touch[]} */
function touchByHitboxes(fight, body) {
  /** @type {Touch[]} */
  const touches = [];
  const push = { x: body.clip.dx * body.facing, y: body.clip.dy };
  for (const hitbox of body.hitboxes()) {
    const hit = hitOf(body.animation, hitbox);
    for (const target of fight.fighters) {
      if (target === body || touches.some((touch) => touch.hit === hit && touch.target === target)) continue;
      if (!mayStrike(body.struck, hit, target, body.tick) || !isOpenTo(target, hit, 'strike')) continue;
      if (!target.hurtboxes().some((hurtbox) => overlaps(hitbox, hurtbox))) continue;
      const away = body.data.above || target.x === body.x ? push : { x: sign(target.x - body.x), y: 0 };
      touches.push({ by: body, target, hit, move: body.animation.name, swing: body.swing, push, away });
    }
  }
  return touches;
}

/**
 * From the start of this tick's path to the nearest bounds of a hurtbox that the shot meets; Infinity if it meets none.
 * @type {(shot: Shot, target: Body) => number}
 */
function reach(shot, target) {
  const { x, y } = finePlace(shot, max(0, shot.age - 1));
  const path = { x1: x, y1: y, x2: shot.fineX, y2: shot.fineY };
  return min(...target.hurtboxes().filter((box) => sweeps(path, shot.radius * FINE, box)).map((box) => (
    max(0, box.x * FINE - x, x - (box.x + box.w) * FINE) + max(0, box.y * FINE - y, y - (box.y + box.h) * FINE)
  )));
}

/** @type {(fight: Fight, shot: Shot) => Touch[]} */
function touchByShot(fight, shot) {
  const { owner, hit, move, swing, projectile, facing } = shot;
  const met = fight.fighters
    .filter((target) => target !== owner && mayStrike(shot.struck, hit, target, shot.age) && isOpenTo(target, hit, 'projectile'))
    .map((target) => ({ target, distance: reach(shot, target) }))
    .filter(({ distance }) => distance < Infinity);
  // A shot that does not pierce ends on the first body along its path.
  const nearest = min(...met.map(({ distance }) => distance));
  return met.filter(({ distance }) => projectile.pierce || distance === nearest).map(({ target }) => {
    const push = target.data.above ? { x: projectile.dx * facing, y: projectile.dy } : { x: facing, y: 0 };
    return { by: owner, target, hit, move, swing, shot, push, away: push };
  });
}

/**
 * A fighter that is struck drops its throw.
 * @type {(touch: Touch, touches: Touch[]) => boolean}
 */
const dropped = (touch, touches) => touch.hit.guard === 'throw' && !touch.shot
  && touches.some((other) => other.target === touch.by && other.hit.guard !== 'throw');

/** @type {(a: Touch, b: Touch) => number} */
const inOrder = (a, b) => a.by.index - b.by.index || a.hit.id - b.hit.id
  || (a.shot?.id ?? 0) - (b.shot?.id ?? 0) || a.target.index - b.target.index;

// ---------------------------------------------------------------------------------------------------------------------

/** What one tick's touches do to one fighter. They add up or take the most, so their order cannot matter. */
class Impact {
  hitstop = 0;
  /** Below 0 until a hit gets through. */
  hitstun = -1;
  blockstun = 0;
  knockdown = 0;
  low = false;
  slideX = 0;
  slideY = 0;
  /** @type {{ x: number, y: number, down: number } | undefined} */
  launch;
  /** @type {{ touch: Touch, x: number }[]} */
  pushes = [];

  /** @param {Body} body */
  constructor(body) {
    this.body = body;
  }

  /** @type {(touch: Touch) => Contact} */
  take(touch) {
    const { by, target: body, hit, move, shot } = touch;
    const blocked = body.guard !== 'none' && hit.guard !== 'none' && hit.guard !== 'throw'
      && (hit.guard === 'mid' || body.guard === 'any' || body.guard === hit.guard);
    const armoured = !blocked && hit.guard !== 'throw' && body.state !== 'stun' && body.pose.armour;
    const counter = body.state === 'move' && body.age < body.animation.firstActive;
    const damage = blocked ? hit.chip : hit.damage;
    body.damage += damage;
    if (!blocked) body.combo++;
    this.hitstop = max(this.hitstop, hit.hitstop);
    if (blocked) {
      this.blockstun = max(this.blockstun, hit.blockstun);
      this.low ||= hit.guard === 'low';
    } else if (!armoured) {
      this.hitstun = max(this.hitstun, hit.hitstun + (counter ? hit.counter : 0));
      this.knockdown = max(this.knockdown, hit.knockdown);
      if (hit.launches) {
        const { x, y } = along(touch.away, hit.launchXFine);
        const before = this.launch ?? { x: 0, y: 0, down: 0 };
        this.launch = { x: before.x + x, y: before.y + y, down: before.down + hit.launchYFine };
      }
    }
    if (!armoured) {
      const { x, y } = along(touch.push, hit.pushback);
      this.slideX += x;
      this.slideY += y;
      this.pushes.push({ touch, x });
    }
    return { by, target: body, hit, move, shot, blocked, armoured, damage, combo: blocked ? 0 : body.combo, counter };
  }

  /** The frame on screen stays as it was tested, so that this tick shows what touched. */
  settle() {
    const { body } = this;
    body.frozen = max(body.frozen, this.hitstop);
    if (this.pushes.length === 0) return;
    if (this.launch) this.slideX = this.slideY = 0;
    body.slideX = this.slideX;
    body.slideY = this.slideY;
    if (this.hitstun >= 0) {
      this.#stun();
    } else {
      enter(body, 'stun', this.low ? 'crouchBlock' : body.stance, body.guard);
      body.locked = this.blockstun;
    }
  }

  #stun() {
    const { body } = this;
    const height = body.data.above ? 0 : body.y;
    let { knockdown } = this;
    if (this.launch) {
      fly(body, this.launch.x, this.launch.y, this.launch.down, height);
    } else if (body.flying && body.state === 'stun') {
      // A juggle that does not launch leaves the flight, and what follows it, as they were.
      knockdown = max(knockdown, body.knockdown);
    } else if (body.flying || (body.airborne() && (knockdown > 0 || body.data.speeds.ownGravity))) {
      fly(body, 0, 0, 0, height);
    }
    let lands = body.flying ? 1 : 0;
    while (body.flying && !landsBy(body, body.arcAge + lands)) lands++;
    enter(body, 'stun', 'hurt');
    Object.assign(body, { locked: max(this.hitstun, lands + knockdown), lands, knockdown });
  }

  /**
   * Gives melee attackers the pushback that a wall will stop, each in proportion to its own.
   * @param {Fight} fight
   */
  recoil(fight) {
    const way = sign(this.slideX);
    if (way === 0) return;
    const reeling = Object.assign(new Body(this.body.data), this.body);
    show(reeling);
    const box = reeling.pushbox();
    const stopped = abs(this.slideX) - max(0, way > 0 ? fight.right - box.x - box.w : box.x - fight.left);
    const whole = this.pushes.reduce((sum, { x }) => sum + max(0, way * x), 0);
    for (const { touch, x } of stopped > 0 ? this.pushes : []) {
      if (!touch.shot) touch.by.slideX -= way * trunc((stopped * max(0, way * x)) / whole);
    }
  }
}

/**
 * Tells the swing, and the shot, what they have done. Only a melee hit freezes its owner.
 * @type {(fight: Fight, touch: Touch, blocked: boolean) => void}
 */
function credit(fight, { by: owner, target, hit, swing, shot }, blocked) {
  if (owner.swing === swing) {
    owner.hit ||= !blocked;
    owner.blocked ||= blocked;
  }
  if (shot) {
    shot.struck = having(shot.struck, hit, target, shot.age);
  } else {
    owner.struck = having(owner.struck, hit, target, owner.tick);
    owner.frozen = max(owner.frozen, hit.hitstop);
    fight.hitstop = max(fight.hitstop, hit.hitstop);
  }
}

/** @type {(fight: Fight, found: Touch[]) => Contact[]} */
function apply(fight, found) {
  const touches = found.filter((touch) => !dropped(touch, found)).sort(inOrder);
  const impacts = fight.fighters.map((body) => new Impact(body));
  const contacts = touches.map((touch) => impacts[touch.target.index].take(touch));
  for (const impact of impacts) impact.settle();
  for (const impact of impacts) impact.recoil(fight);
  touches.forEach((touch, i) => credit(fight, touch, contacts[i].blocked));
  return contacts;
}
