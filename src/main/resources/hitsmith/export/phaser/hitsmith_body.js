import { checked, indexOf, place, seek } from './hitsmith.js';
import { FINE, eased, fallen, perAxis, share } from './hitsmith_fine.js';
/** @import { Impact } from './hitsmith_impact.js' */
/** @import { Box, Clip, FighterData, Guard, Hit, Input, Point, Stance, Strike, Threat } from './hitsmith_types.js' */

const LONGEST_FLIGHT = 3600;

const { max, min, sign, trunc } = Math;

/** One fighter in a fight. You may set x, y, z, facing and health between steps, to whole numbers. Treat the other fields as read-only. */
export class Body {
  /** This fighter's index in `fight.fighters`. */
  index = 0;
  /** Fighters on the same team cannot hit one another. 0 means no team. */
  team = 0;
  x = 0;
  y = 0;
  /** In a belt-scroller, how far from the camera the fighter stands. Draw the fighter at y - z. */
  z = 0;
  /** 1 for right, -1 for left. */
  facing = 1;
  /** The remaining health, or -1 for a fighter that is never defeated. */
  health = -1;
  /** Above 0 while the fighter is invulnerable after being hit. */
  invulnerable = 0;
  /** The total damage that the fighter has taken. */
  damage = 0;
  /** The number of hits that the fighter has taken since it could last act. */
  combo = 0;
  /** The names of the frame events that fire on this tick. @type {readonly string[]} */
  events = [];

  /** @type {'free' | 'move' | 'stun' | 'defeated'} */
  state = 'free';
  /** @type {Stance} */
  stance = 'idle';
  /** @type {Guard} */
  guard = 'none';
  move = 0;
  walk = 0;
  walkZ = 0;
  /** The number of ticks that the fighter has spent in its current state. */
  age = 0;
  /** The number of ticks until the fighter can act. */
  locked = 0;
  /** The age at which a stunned fighter lands, and the ticks that it then lies down. */
  lands = 0;
  knockdown = 0;
  /** The hitstop that is left. */
  frozen = 0;
  /** False if the fighter was frozen by hitstop on the last step. */
  running = false;

  /** The remaining pushback. For a pushback that slows evenly, the push fields hold its whole distance, its duration and the ticks so far. */
  slideX = 0;
  slideY = 0;
  pushX = 0;
  pushY = 0;
  pushTicks = 0;
  pushAge = 0;
  /**
   * Whether the fighter is in a jump, fall or launch.
   * The arc fields hold its speeds in thousandths of a pixel, its starting height and the ticks so far.
   */
  flying = false;
  arcX = 0;
  arcY = 0;
  arcDown = 0;
  arcFrom = 0;
  arcAge = 0;

  /** Counts the animations started, so that a projectile can tell whether the animation that launched it is still playing. */
  swing = 0;
  /** @type {readonly Strike[]} */
  struck = [];
  swingHit = false;
  swingBlocked = false;

  /** What the fighter shows: the animation's tick, that tick's frame, and the tick within that frame. */
  tick = 0;
  frame = 0;
  into = 0;
  /** -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1. */
  flip = 1;

  /** @param {FighterData} data */
  constructor(data) {
    this.data = checked(data);
    this.view = data.views[0];
    /** @type {Clip} */
    this.clip = this.view.stances.idle;
    this.animation = data.animations[this.clip.animation];
    this.pose = this.animation.frames[0];
    this.reload(data);
  }

  /**
   * Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.
   * @param {FighterData} data
   */
  reload(data) {
    this.data = checked(data);
    this.view = data.views[0];
    this.health = data.health ?? -1;
    this.#enter('free');
    this.show();
  }

  /** Whether the next step will obey any input. */
  canAct() {
    return this.locked === 0 && this.frozen === 0;
  }

  airborne() {
    return this.flying || (this.y < 0 && !this.data.above);
  }

  /** Whether the fighter is lying knocked down, when nothing can hit it. */
  down() {
    return this.knockdown > 0 && this.age > 0 && this.age >= this.lands && this.age <= this.lands + this.knockdown;
  }

  defeated() {
    return this.state === 'defeated';
  }

  /**
   * Whether the fighter's hitboxes and projectiles are in effect.
   * They are during a move, and during a looping stance while the fighter is free to act.
   */
  armed() {
    return this.state === 'move' || (this.state === 'free' && this.#loops());
  }

  pushbox() {
    return place(this.pose.pushbox, this.x, this.y, this.facing * (this.pose.ownPushbox ? this.flip : 1), 1);
  }

  hurtboxes() {
    return this.down() || this.defeated() ? [] : this.#placed(this.pose.hurtboxes);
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

  #loops() {
    return this.animation.loop && !this.clip.still;
  }

  /**
   * Runs one update: the fighter obeys the input if it can, and then moves. `ticked` is false while hitstop pauses the fight's clock.
   * @param {Input} input
   * @param {boolean} ticked
   */
  advance(input, ticked) {
    const guard = input.guard || 'none';
    if (this.state === 'stun' && this.guard !== 'none' && guard !== 'none' && guard !== this.guard) {
      if (guard !== 'any') this.stance = guard === 'low' ? 'crouchBlock' : 'block';
      this.guard = guard;
    }
    if (ticked) this.invulnerable = max(0, this.invulnerable - 1);
    this.events = [];
    this.running = this.frozen === 0;
    if (!this.running) {
      this.frozen--;
      this.show();
      return;
    }
    this.#obey(input);
    this.age++;
    if (!this.defeated()) this.locked = max(0, this.locked - 1);
    this.show();
    const flew = this.flying;
    this.#travel();
    // Landing ends a jump, and an air move with it.
    if (flew && !this.flying && (this.state === 'free' || this.state === 'move')) {
      this.#enter('free');
      this.age = 1;
      this.show();
    }
    if (this.tick === 1) Object.assign(this, { swing: this.swing + 1, struck: [], swingHit: false, swingBlocked: false });
    if (this.into === 1 && !this.clip.still) this.events = this.pose.events;
  }

  /** @param {Input} input */
  #obey(input) {
    const { above, speeds } = this.data;
    const acts = this.locked === 0;
    if (acts && above) this.#aim(sign(input.aimX ?? 0), sign(input.aimY ?? 0));
    if (acts && !this.flying && input.face) this.facing = sign(input.face);
    const wanted = input.move ? indexOf(this.data, input.move) : -1;
    const asked = wanted < 0 ? undefined : this.data.animations[this.view.moves[wanted].animation];
    const { jump } = this.view.stances;
    const forward = sign(input.walk ?? 0) * (above ? 1 : this.facing);
    const starts = asked && (acts || this.#cancelsInto(this.view.moves[wanted])) && (above || asked.air === this.airborne());
    const jumps = !starts && input.jump && !above && !this.airborne() && (acts || (jump.own && this.#cancelsInto(jump)));
    const doing = starts ? asked : this.state === 'move' && !acts && this.animation;
    if (jumps) this.#fly(this.facing * forward * speeds.walk, 0, -speeds.jump, 0);
    else if (!this.flying && this.airborne() && (doing ? doing.air : speeds.ownGravity)) this.#fly(0, 0, 0, this.y);
    if (starts) {
      this.#enter('move');
      this.move = wanted;
      this.locked = asked.total;
    } else if (acts || jumps) {
      this.#beFree(input, forward);
    }
    if (acts) this.combo = 0;
  }

  /**
   * In a top-down game, each direction has its own versions of the moves and stances.
   * @type {(dx: number, dy: number) => void}
   */
  #aim(dx, dy) {
    this.view = this.data.views.find((view) => view.dx === dx * this.facing && view.dy === dy) ?? this.view;
  }

  /** @param {Clip} clip */
  #cancelsInto(clip) {
    return this.state === 'move' && this.pose.cancels.some(({ move, on }) => {
      const met = on === 'always' || (this.swingHit && on !== 'block') || (this.swingBlocked && on !== 'hit');
      return met && this.view.moves[move].animation === clip.animation;
    });
  }

  /** @type {(input: Input, forward: number) => void} */
  #beFree(input, forward) {
    const guard = (!this.flying && input.guard) || 'none';
    const low = guard === 'low' || (input.crouch && guard !== 'high' && !this.data.above);
    const further = this.data.speeds.walkZ ? sign(input.walkZ ?? 0) : 0;
    /** @type {Stance} */
    let stance = forward !== 0 || further !== 0 ? 'walk' : 'idle';
    if (this.flying) {
      const rising = this.arcDown + this.data.speeds.gravity * (this.arcAge + 1) < 0;
      stance = rising || !this.view.stances.fall.own ? 'jump' : 'fall';
    } else if (guard !== 'none') {
      stance = low ? 'crouchBlock' : 'block';
    } else if (low) {
      stance = 'crouch';
    }
    const kept = this.state === 'free' && this.stance === stance ? this.age : 0;
    this.#enter('free', stance, guard);
    this.age = kept;
    if (stance === 'walk') Object.assign(this, { walk: forward, walkZ: further });
  }

  /** One tick's travel, pushback and flight. */
  #travel() {
    const { pose, view, data: { above, speeds } } = this;
    const pace = perAxis(view.dx, view.dy, this.walk * share(speeds.walk, this.age, FINE));
    const sink = above || this.flying ? 0 : speeds.sink;
    const forward = this.state === 'move' ? share(pose.moveX * this.flip, this.into, pose.ticks) : view.dx * pace;
    const down = this.state === 'move' ? share(pose.moveY, this.into, pose.ticks) : view.dy * pace + sink;
    this.x += this.facing * forward;
    this.y += down;
    this.z += this.walkZ * share(speeds.walkZ ?? 0, this.age, FINE);
    this.#slide();
    if (!this.flying) {
      if (!above) this.y = min(0, this.y);
      return;
    }
    if (!above) this.arcFrom += down;
    this.arcAge++;
    this.flying = !this.#landsBy(this.arcAge);
    this.x += share(this.arcX, this.arcAge, FINE);
    if (above) this.y += share(this.arcY, this.arcAge, FINE);
    else this.y = this.flying ? this.arcFrom + trunc(fallen(this.arcDown, speeds.gravity, this.arcAge) / FINE) : 0;
  }

  /** Pushback slows evenly over its duration. If the duration is 0, the fighter moves half of the remaining distance on each tick. */
  #slide() {
    const evenly = this.pushTicks > 0;
    this.pushAge++;
    const leftX = evenly ? this.pushX - eased(this.pushX, this.pushAge, this.pushTicks) : trunc(this.slideX / 2);
    const leftY = evenly ? this.pushY - eased(this.pushY, this.pushAge, this.pushTicks) : trunc(this.slideY / 2);
    this.x += this.slideX - leftX;
    this.y += this.slideY - leftY;
    this.slideX = leftX;
    this.slideY = leftY;
    if (this.pushAge >= this.pushTicks) this.push(leftX, leftY, 0);
  }

  /**
   * Starts a pushback, in place of any other.
   * @param {number} x
   * @param {number} y
   * @param {number} ticks
   */
  push(x, y, ticks) {
    Object.assign(this, { slideX: x, slideY: y, pushX: x, pushY: y, pushTicks: ticks, pushAge: 0 });
  }

  /** @type {(arcX: number, arcY: number, arcDown: number, arcFrom: number) => void} */
  #fly(arcX, arcY, arcDown, arcFrom) {
    Object.assign(this, { flying: true, arcX, arcY, arcDown, arcFrom, arcAge: 0 });
  }

  /** @param {number} ticks */
  #landsBy(ticks) {
    return this.arcFrom * FINE + fallen(this.arcDown, this.data.speeds.gravity, ticks) >= 0 || ticks >= LONGEST_FLIGHT;
  }

  #flightLeft() {
    let ticks = this.flying ? 1 : 0;
    while (this.flying && !this.#landsBy(this.arcAge + ticks)) ticks++;
    return ticks;
  }

  /** @type {(state: Body['state'], stance?: Stance, guard?: Guard) => void} */
  #enter(state, stance = 'idle', guard = 'none') {
    Object.assign(this, { state, stance, guard, age: 0, locked: 0, walk: 0, walkZ: 0, lands: 0, knockdown: 0 });
  }

  /** Finds the animation, the tick within it and the frame that the state shows. */
  show() {
    let { stance, age: tick } = this;
    if (this.down()) stance = 'down';
    else if (this.age < this.lands) stance = 'launched';
    if (stance === 'down' || stance === 'death') tick -= max(0, this.lands - 1);
    this.clip = this.state === 'move' ? this.view.moves[this.move] : this.view.stances[stance];
    this.animation = this.data.animations[this.clip.animation];
    const { still, flip } = this.clip;
    if (this.state !== 'move' && !this.defeated() && (this.#loops() || stance === 'idle' || stance === 'walk')) {
      tick = (max(0, tick - 1) % (still ? this.animation.frames[0].ticks : this.animation.total)) + 1;
    }
    const { frame, into } = still ? { frame: 0, into: tick } : seek(this.animation, tick);
    Object.assign(this, { flip, tick, frame, into, pose: this.animation.frames[frame] });
  }

  /**
   * Whether a hit from a depth of z is allowed to strike this fighter. Whether the boxes overlap is tested separately.
   * @param {Body} by
   * @param {number} z
   * @param {Hit} hit
   * @param {Threat} threat
   * @returns {boolean}
   */
  isOpenTo(by, z, hit, threat) {
    const grabs = hit.guard === 'throw';
    if (by === this || (by.team !== 0 && by.team === this.team) || Math.abs(this.z - z) > (hit.depth ?? 0)) return false;
    return !this.down() && !this.defeated() && this.invulnerable === 0 && !this.pose.immune.includes(grabs ? 'throw' : threat)
      && !(grabs && (this.airborne() || this.state === 'stun'));
  }

  /** @param {Impact} impact */
  stun(impact) {
    const height = this.data.above ? 0 : this.y;
    let { knockdown } = impact;
    if (impact.launches) {
      this.#fly(impact.launchX, impact.launchY, impact.launchDown, height);
    } else if (this.flying && this.state === 'stun') {
      // A hit that does not launch lets a stunned fighter continue its flight, and keeps the knockdown that was due on landing.
      knockdown = max(knockdown, this.knockdown);
    } else if (this.flying || (this.airborne() && (knockdown > 0 || this.data.speeds.ownGravity))) {
      this.#fly(0, 0, 0, height);
    }
    const lands = this.#flightLeft();
    this.#enter('stun', 'hurt');
    Object.assign(this, { locked: max(impact.hitstun, lands + knockdown), lands, knockdown });
  }

  /**
   * @param {number} ticks
   * @param {boolean} low
   */
  blockstun(ticks, low) {
    this.#enter('stun', low ? 'crouchBlock' : this.stance, this.guard);
    this.locked = ticks;
  }

  defeat() {
    this.#enter('defeated', 'death');
    Object.assign(this, { locked: 1, lands: this.#flightLeft() });
  }
}
