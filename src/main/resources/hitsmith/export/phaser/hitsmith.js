// Plays a fighter exported from Hitsmith, in Phaser 3 or 4. y grows downward.

/** Boxes overlap when they share a pixel. Touching edges miss. */
export const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** Call in preload. `folder` is the URL of the fighter's folder. */
export function loadFighter(scene, key, folder) {
  scene.load.multiatlas(key, `${folder}/atlas.json`, `${folder}/`);
  scene.load.json(`${key}-hitsmith`, `${folder}/data.json`);
}

/** Calls `tick` at a fixed rate, however often the screen draws. */
export function fixedUpdate(scene, tickRate, tick) {
  let owed = 0;
  const update = (time, delta) => {
    for (owed += (Math.min(delta, 250) * tickRate) / 1000; owed >= 1; owed--) tick();
  };
  scene.events.on('update', update);
  scene.events.once('shutdown', () => scene.events.off('update', update));
}

const share = (distance, into, ticks) => Math.trunc((distance * into) / ticks) - Math.trunc((distance * (into - 1)) / ticks);

/** Place it with `sprite.x`, `sprite.y` (the feet) and `sprite.setScale`, and turn it with `facing`. */
export class Fighter {
  #facing = 1;

  constructor(scene, key, x, y) {
    this.data = scene.cache.json.get(`${key}-hitsmith`);
    this.sprite = scene.add.sprite(x, y, key);
    this.frozen = 0;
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

  get #scale() {
    return Math.abs(this.sprite.scaleY);
  }

  /** Starts an animation. The next step is its tick 1. */
  play(name) {
    const animation = this.data.animations.find((one) => one.name === name);
    if (!animation) throw new Error(`no animation named ${name}`);
    Object.assign(this, { animation, tick: 0, frame: 0, finished: false, running: false, struck: new Map() });
    Object.assign(this, { moveX: 0, moveY: 0, launches: [] });
    this.#show();
  }

  /** Hitstop: the next so many steps do nothing. */
  freeze(ticks) {
    this.frozen = Math.max(this.frozen, ticks);
  }

  /**
   * Call once per fixed update. Afterwards `moveX` and `moveY` say how far to move on this tick, `launches` lists the
   * projectiles to create, and `finished` says that this was the last tick of an animation that does not loop.
   */
  step() {
    Object.assign(this, { moveX: 0, moveY: 0, launches: [], running: false });
    if (this.frozen > 0) {
      this.frozen--;
      return;
    }
    const { animation } = this;
    if (this.tick === animation.total && animation.loop) Object.assign(this, { tick: 0, struck: new Map() });
    this.tick = Math.min(this.tick + 1, animation.total + 1);
    this.finished = this.tick >= animation.total && !animation.loop;
    if (this.tick > animation.total) return;
    let into = this.tick;
    for (this.frame = 0; into > animation.frames[this.frame].ticks; this.frame++) into -= animation.frames[this.frame].ticks;
    const frame = animation.frames[this.frame];
    const scale = this.#scale;
    const across = this.#facing * scale;
    this.running = true;
    this.moveX = share(frame.moveX, into, frame.ticks) * across;
    this.moveY = share(frame.moveY, into, frame.ticks) * scale;
    this.launches = (into === 1 ? frame.projectiles : []).map((shot) => ({
      x: this.sprite.x + this.moveX + shot.x * across, y: this.sprite.y + this.moveY + shot.y * scale,
      vx: shot.vx * across, vy: shot.vy * scale, gravity: shot.gravity * scale, radius: shot.radius * scale,
      hit: this.hit(shot.hit), projectile: shot,
    }));
    this.#show();
  }

  // The atlas's pivots make flipX mirror about the feet rather than the middle of the frame.
  #show() {
    const { image } = this.animation;
    this.sprite.setVisible(image !== '');
    if (image !== '') this.sprite.setFrame(`${image}/${this.frame}`).setFlipX(this.#facing !== this.data.artFacing);
  }

  hit(id) {
    return this.animation.hits.find((hit) => hit.id === id);
  }

  world(box) {
    const scale = this.#scale;
    const left = this.#facing > 0 ? box.x : -box.x - box.w;
    return { ...box, x: this.sprite.x + left * scale, y: this.sprite.y + box.y * scale, w: box.w * scale, h: box.h * scale };
  }

  pushbox() {
    return this.world(this.data.pushbox);
  }

  hurtboxes() {
    return this.animation.frames[this.frame].hurtboxes.map((box) => this.world(box));
  }

  hitboxes() {
    const playing = this.tick >= 1 && this.tick <= this.animation.total;
    return playing ? this.animation.frames[this.frame].hitboxes.map((box) => this.world(box)) : [];
  }

  /** A named point of this frame, or undefined. */
  point(name) {
    const point = this.animation.frames[this.frame].points.find((one) => one.name === name);
    return point && { x: this.sprite.x + point.x * this.#facing * this.#scale, y: this.sprite.y + point.y * this.#scale };
  }

  /**
   * The new contacts of this tick, as `{ target, hit }`. Each hit id strikes a target once per swing, and never its
   * owner. Ask every fighter before you apply any result, so that a tie is a trade.
   */
  contacts(targets) {
    const found = [];
    for (const box of this.running ? this.hitboxes() : []) {
      if (!this.struck.has(box.hit)) this.struck.set(box.hit, new Set([this]));
      const struck = this.struck.get(box.hit);
      for (const target of targets) {
        if (!struck.has(target) && target.hurtboxes().some((hurtbox) => overlaps(box, hurtbox))) {
          struck.add(target);
          found.push({ target, hit: this.hit(box.hit) });
        }
      }
    }
    return found;
  }

  /** Outlines the boxes on a Graphics object, which you clear. */
  drawBoxes(graphics) {
    for (const [colour, boxes] of [[0xf2c518, [this.pushbox()]], [0x3d9bff, this.hurtboxes()], [0xff4d4d, this.hitboxes()]]) {
      graphics.lineStyle(1, colour);
      boxes.forEach((box) => graphics.strokeRect(box.x + 0.5, box.y + 0.5, box.w - 1, box.h - 1));
    }
  }
}
