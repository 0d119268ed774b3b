// Plays a fighter exported from Hitsmith, in Phaser 3 or 4. y grows downward.
/** @import { Animation, Box, FighterData, Hit, Launch, Line, Point, Rect, Round } from './hitsmith_types.js' */

/** Round shapes and flights are measured in thousandths of a pixel, so that every machine gets the same result. */
export const FINE = 1000;

/** @type {(pixels: number) => number} */
const fine = (pixels) => Math.round(pixels * FINE);

/** @type {(round: Line) => Line} */
const fineLine = ({ x1, y1, x2, y2 }) => ({ x1: fine(x1), y1: fine(y1), x2: fine(x2), y2: fine(y2) });

/** @type {(box: Rect & { radius?: number }) => box is Round} */
export const isRound = (box) => (box.radius ?? 0) > 0;

/** @type {(dx: number, dy: number, reach: number) => boolean} */
const near = (dx, dy, reach) => dx * dx + dy * dy < reach * reach;

/**
 * A cross product: its sign says which side of the line a point is on, and its size grows with the distance.
 * @type {(line: Line, x: number, y: number) => number}
 */
const side = ({ x1, y1, x2, y2 }, x, y) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);

/** @type {(line: Line, x: number, y: number, reach: number) => boolean} */
function passesPoint(line, x, y, reach) {
  const { x1, y1, x2, y2 } = line;
  const along = (x2 - x1) * (x - x1) + (y2 - y1) * (y - y1);
  const length = (x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1);
  if (along <= 0) return near(x - x1, y - y1, reach);
  if (along >= length) return near(x - x2, y - y2, reach);
  // These products are too large for a number to hold exactly.
  return BigInt(side(line, x, y)) ** 2n < BigInt(reach) ** 2n * BigInt(length);
}

/** @type {(a: Line, b: Line) => boolean} */
const parts = (a, b) => side(a, b.x1, b.y1) * side(a, b.x2, b.y2) < 0;

/** @type {(a: Line, b: Line, reach: number) => boolean} */
const passes = (a, b, reach) => passesPoint(a, b.x1, b.y1, reach) || passesPoint(a, b.x2, b.y2, reach)
  || passesPoint(b, a.x1, a.y1, reach) || passesPoint(b, a.x2, a.y2, reach) || (parts(a, b) && parts(b, a));

/**
 * Whether a circle meets a box anywhere along a straight path. The path and the radius are whole thousandths of a pixel.
 * @type {(path: Line, radius: number, box: Rect | Round) => boolean}
 */
export const sweeps = (path, radius, box) => {
  const { x1, y1, x2, y2 } = path;
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.w, box.y + box.h].map(fine);
  if (Math.max(x1, x2) + radius <= left || Math.min(x1, x2) - radius >= right) return false;
  if (Math.max(y1, y2) + radius <= top || Math.min(y1, y2) - radius >= bottom) return false;
  if (isRound(box)) return passes(path, fineLine(box), radius + fine(box.radius));
  /** @type {(x: number, y: number) => boolean} */
  const touches = (x, y) => near(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom), radius);
  // With both ends clear, the path can only pass close by a corner or cross the box, and so cross a diagonal.
  return touches(x1, y1) || touches(x2, y2)
    || passes(path, { x1: left, y1: top, x2: right, y2: bottom }, radius)
    || passes(path, { x1: left, y1: bottom, x2: right, y2: top }, radius);
};

/**
 * Whether two boxes overlap. Edges that only touch do not count.
 * @type {(a: Rect | Round, b: Rect | Round) => boolean}
 */
export const overlaps = (a, b) => {
  if (isRound(a)) return sweeps(fineLine(a), fine(a.radius), b);
  if (isRound(b)) return overlaps(b, a);
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
};

/**
 * Places a box from the fighter's data in the world, with the fighter's feet at x, y. The box is mirrored if `way` is -1.
 * @type {(box: Box, x: number, y: number, way: number, scale: number) => Box}
 */
export const place = (box, x, y, way, scale) => {
  const left = way > 0 ? box.x : -box.x - box.w;
  const bounds = { x: x + left * scale, y: y + box.y * scale, w: box.w * scale, h: box.h * scale };
  if (!isRound(box)) return { ...box, ...bounds };
  const line = { x1: x + box.x1 * way * scale, y1: y + box.y1 * scale, x2: x + box.x2 * way * scale, y2: y + box.y2 * scale };
  return { ...box, ...bounds, ...line, radius: box.radius * scale };
};

/**
 * The whole pixels to move on one tick, when a distance is spread over several ticks. It rounds toward zero, so that a mirrored move goes as far.
 * @type {(distance: number, tick: number, ticks: number) => number}
 */
export const share = (distance, tick, ticks) => Math.trunc((distance * tick) / ticks) - Math.trunc((distance * (tick - 1)) / ticks);

/**
 * The frame that shows on a tick, and how far into that frame the tick is. A tick past the end gives the last frame.
 * @type {(animation: Animation, tick: number) => { frame: number, into: number }}
 */
export const seek = ({ frames }, tick) => {
  let frame = 0;
  let into = tick;
  for (; frame < frames.length - 1 && into > frames[frame].ticks; frame++) into -= frames[frame].ticks;
  return { frame, into };
};

/**
 * The index of an animation, found by its own name or by the name of a move that has one animation for each direction.
 * @type {(data: FighterData, name: string) => number}
 */
export const indexOf = ({ animations }, name) => {
  const own = animations.findIndex((one) => one.name === name);
  const index = own >= 0 ? own : animations.findIndex((one) => one.moveName === name);
  if (index < 0) throw new Error(`no animation named ${name}`);
  return index;
};

/**
 * The hit that one of an animation's hitboxes or projectiles deals.
 * @type {(animation: Animation, dealer: { hit: number }) => Hit}
 */
export const hitOf = (animation, dealer) => /** @type {Hit} */ (animation.hits.find((hit) => hit.id === dealer.hit));

/**
 * Call in preload.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @param {string} folder the URL of the fighter's folder
 */
export function loadFighter(scene, key, folder) {
  scene.load.multiatlas(key, `${folder}/atlas.json`, `${folder}/`);
  scene.load.json(`${key}-hitsmith`, `${folder}/data.json`);
}

/**
 * The data that `loadFighter` loaded.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @returns {FighterData}
 */
export function fighterData(scene, key) {
  const data = scene.cache.json.get(`${key}-hitsmith`);
  if (!data) throw new Error(`no fighter is loaded as ${key}: call loadFighter in preload, and check its folder`);
  return data;
}

/**
 * Calls `tick` at a fixed rate, however often the screen draws.
 * @param {Phaser.Scene} scene
 * @param {number} tickRate
 * @param {() => void} tick
 */
export function fixedUpdate(scene, tickRate, tick) {
  let owed = 0;
  /** @type {(time: number, delta: number) => void} */
  const update = (time, delta) => {
    for (owed += (Math.min(delta, 250) * tickRate) / 1000; owed >= 1; owed--) tick();
  };
  scene.events.on('update', update);
  scene.events.once('shutdown', () => scene.events.off('update', update));
}

/**
 * Outlines the boxes of a Fighter, or of a fighter of a Fight, on a Graphics object that you clear.
 * @param {Phaser.GameObjects.Graphics} graphics
 * @param {Pick<Fighter, 'pushbox' | 'hurtboxes' | 'hitboxes'>} fighter
 */
export function drawBoxes(graphics, fighter) {
  outline(graphics.lineStyle(1, 0xf2c518), [fighter.pushbox()]);
  outline(graphics.lineStyle(1, 0x3d9bff), fighter.hurtboxes());
  outline(graphics.lineStyle(1, 0xff4d4d), fighter.hitboxes());
}

/** @type {(graphics: Phaser.GameObjects.Graphics, boxes: Box[]) => void} */
function outline(graphics, boxes) {
  for (const box of boxes) {
    if (isRound(box)) {
      const across = Math.atan2(box.y2 - box.y1, box.x2 - box.x1) + Math.PI / 2;
      graphics.beginPath().arc(box.x1, box.y1, box.radius, across, across + Math.PI);
      graphics.arc(box.x2, box.y2, box.radius, across - Math.PI, across).closePath().strokePath();
    } else {
      graphics.strokeRect(box.x + 0.5, box.y + 0.5, box.w - 1, box.h - 1);
    }
  }
}

/** One fighter's boxes and timing. Place the fighter with `sprite.x`, `sprite.y` (the feet) and `sprite.setScale`, and turn it with `facing`. */
export class Fighter {
  #facing = 1;
  /** @type {Point | undefined} */
  #aim;

  tick = 0;
  frame = 0;
  /** -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1. */
  flip = 1;
  frozen = 0;
  /** Whether the last step played a tick. */
  running = false;
  /** True once an animation that does not loop has played its last tick. */
  finished = false;
  /** How far to move on this tick. */
  moveX = 0;
  moveY = 0;
  /** The projectiles to create on this tick. @type {Launch[]} */
  launches = [];
  /** The names of the frame events that fire on this tick. @type {readonly string[]} */
  events = [];
  /** For each hit id, the targets that it has struck since the animation started. @type {Map<number, Set<object>>} */
  struck = new Map();

  /**
   * @param {Phaser.Scene} scene
   * @param {string} key as given to `loadFighter`
   * @param {number} x
   * @param {number} y
   */
  constructor(scene, key, x, y) {
    this.data = checked(fighterData(scene, key));
    this.animation = this.data.animations[0];
    this.sprite = scene.add.sprite(x, y, key);
    this.play(this.data.idle);
  }

  /** 1 for right, -1 for left. */
  get facing() {
    return this.#facing;
  }

  set facing(value) {
    this.#facing = value < 0 ? -1 : 1;
    this.#show();
  }

  get #way() {
    return this.#facing * this.flip;
  }

  get #scale() {
    return Math.abs(this.sprite.scaleY);
  }

  get #pose() {
    return this.animation.frames[this.frame];
  }

  /**
   * Loads new data, for tuning while the game runs. The current animation continues from the same tick if the new data still has that animation.
   * @param {FighterData} data
   */
  reload(data) {
    const animation = checked(data).animations.find((one) => one.name === this.animation.name);
    this.data = data;
    if (animation) {
      this.animation = animation;
      this.tick = Math.min(this.tick, animation.total + (animation.loop ? 0 : 1));
      this.frame = seek(animation, this.tick).frame;
      this.#show();
    } else {
      this.play(data.idle);
    }
  }

  /**
   * For a top-down fighter: from now on, `play` chooses the version of each move that is closest to this direction.
   * @param {number} dx
   * @param {number} dy
   */
  aim(dx, dy) {
    if (dx !== 0 || dy !== 0) this.#aim = { x: Math.sign(dx), y: Math.sign(dy) };
  }

  /**
   * Starts an animation. The next step is its tick 1.
   * @param {string} name
   */
  play(name) {
    const index = indexOf(this.data, name);
    const aim = this.data.above ? this.#aim : undefined;
    const clip = aim && this.data.views.find((view) => view.dx === aim.x * this.#facing && view.dy === aim.y)?.moves[index];
    this.animation = this.data.animations[clip?.animation ?? index];
    this.flip = clip?.flip ?? 1;
    this.tick = this.frame = 0;
    this.finished = false;
    this.struck = new Map();
    this.#rest();
    this.#show();
  }

  /**
   * Freezes the fighter for hitstop: the given number of steps will do nothing.
   * @param {number} ticks
   */
  freeze(ticks) {
    this.frozen = Math.max(this.frozen, ticks);
  }

  /** Call once per fixed update, and then read `moveX`, `moveY`, `launches`, `events` and `finished`. */
  step() {
    this.#rest();
    if (this.frozen > 0) {
      this.frozen--;
      return;
    }
    const { animation } = this;
    if (this.tick === animation.total && animation.loop) {
      this.tick = 0;
      this.struck = new Map();
    }
    this.tick = Math.min(this.tick + 1, animation.total + 1);
    this.finished = this.tick >= animation.total && !animation.loop;
    if (this.tick > animation.total) return;
    const { frame, into } = seek(animation, this.tick);
    const pose = animation.frames[frame];
    const scale = this.#scale;
    const across = this.#way * scale;
    this.frame = frame;
    this.running = true;
    this.moveX = share(pose.moveX, into, pose.ticks) * across;
    this.moveY = share(pose.moveY, into, pose.ticks) * scale;
    if (into === 1) {
      this.events = pose.events;
      this.launches = pose.projectiles.map((shot) => ({
        x: this.sprite.x + this.moveX + shot.x * across, y: this.sprite.y + this.moveY + shot.y * scale,
        vx: shot.vx * across, vy: shot.vy * scale, gravity: shot.gravity * scale, radius: shot.radius * scale,
        hit: hitOf(animation, shot), projectile: shot,
      }));
    }
    this.#show();
  }

  #rest() {
    this.running = false;
    this.moveX = this.moveY = 0;
    this.launches = [];
    this.events = [];
  }

  // The atlas's pivots make flipX mirror about the feet rather than the middle of the frame.
  #show() {
    const { image } = this.animation;
    this.sprite.setVisible(image !== '');
    if (image !== '') this.sprite.setFrame(`${image}/${this.frame}`).setFlipX(this.#way !== this.data.artFacing);
  }

  /** @param {number} id */
  hit(id) {
    return this.animation.hits.find((hit) => hit.id === id);
  }

  /** @param {Box} box */
  world(box) {
    return place(box, this.sprite.x, this.sprite.y, this.#way, this.#scale);
  }

  pushbox() {
    const { pushbox, ownPushbox } = this.#pose;
    return place(pushbox, this.sprite.x, this.sprite.y, ownPushbox ? this.#way : this.#facing, this.#scale);
  }

  hurtboxes() {
    return this.#pose.hurtboxes.map((box) => this.world(box));
  }

  hitboxes() {
    const playing = this.tick >= 1 && this.tick <= this.animation.total;
    return playing ? this.#pose.hitboxes.map((box) => this.world(box)) : [];
  }

  /**
   * The boxes of one of your own kinds.
   * @param {string} kind
   */
  boxes(kind) {
    return this.#pose.boxes.filter((box) => box.kind === kind).map((box) => this.world(box));
  }

  /**
   * A named point of this frame, or undefined.
   * @param {string} name
   * @returns {Point | undefined}
   */
  point(name) {
    const point = this.#pose.points.find((one) => one.name === name);
    return point && { x: this.sprite.x + point.x * this.#way * this.#scale, y: this.sprite.y + point.y * this.#scale };
  }

  /**
   * The new contacts of this tick. Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
   * Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
   * @template {{ hurtboxes(): (Rect & { name?: string })[] }} Target
   * @param {readonly Target[]} targets
   * @returns {{ target: Target, hit: Hit, hurtbox: string }[]}
   */
  contacts(targets) {
    const found = [];
    for (const box of this.running ? this.hitboxes() : []) {
      const struck = this.struck.get(box.hit) ?? new Set([this]);
      this.struck.set(box.hit, struck);
      for (const target of targets) {
        const met = struck.has(target) ? undefined : target.hurtboxes().find((hurtbox) => overlaps(box, hurtbox));
        if (met) {
          struck.add(target);
          found.push({ target, hit: hitOf(this.animation, box), hurtbox: met.name ?? '' });
        }
      }
    }
    return found;
  }

  /**
   * Outlines the boxes on a Graphics object, which you clear.
   * @param {Phaser.GameObjects.Graphics} graphics
   */
  drawBoxes(graphics) {
    drawBoxes(graphics, this);
  }
}

/**
 * Returns the data, or throws if these scripts cannot read its format.
 * Data from Hitsmith's first release also says version 1, but has no views, so both are checked.
 * @param {FighterData} data
 */
export function checked(data) {
  if (data.version !== 1 || !data.views) {
    throw new Error('Hitsmith: this fighter was exported by another release than these scripts. Export every fighter again, and let that replace the scripts.');
  }
  return data;
}
