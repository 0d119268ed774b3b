// Gives a Phaser sprite of your own the boxes and the timing that you set in Hitsmith.

const FORMAT = 1;
const POLL_MS = 250;

/**
 * A round box is all that lies within its radius of the line from x1, y1 to x2, y2.
 * @typedef {{ x: number, y: number, w: number, h: number, radius: number, x1?: number, y1?: number, x2?: number, y2?: number }} Shape
 * @typedef {{ key: string, value: string }} Field
 * @typedef {{ drawing: number, ticks: number, offsetX?: number, offsetY?: number, events: string[], points: { name: string, x: number, y: number }[], boxes: (Shape & { kind: string, name?: string, hit: number })[] }} Frame
 * @typedef {{ name: string, key: string, drawings: unknown[], frames: Frame[], hits: { id: number, damage: number, fields: Field[] }[] }} Clip
 * @typedef {{ format: number, character: string, tickRate: number, animations: Clip[] }} LinkData
 */

/**
 * The game's animations that have Hitsmith's frame durations, with their own frames and the links that use them.
 * @type {WeakMap<Phaser.Animations.Animation, { own: Phaser.Animations.AnimationFrame[], clip?: Clip, links: Set<Link> }>}
 */
const retimed = new WeakMap();
/** @type {Set<string>} */
const warned = new Set();
/** @type {Map<string, { links: Set<Link>, timer: number }>} */
const watched = new Map();

const plain = (/** @type {string} */ name) => name.toLowerCase().replace(/[\s_./-]/g, '');

/** How far a point is from a shape; 0 or less inside it. */
function distance(/** @type {number} */ x, /** @type {number} */ y, /** @type {Shape} */ shape) {
  const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = shape;
  if (shape.radius === 0) return Math.hypot(Math.max(shape.x - x, 0, x - shape.x - shape.w), Math.max(shape.y - y, 0, y - shape.y - shape.h));
  const along = Math.min(1, Math.max(0, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1)));
  return Math.hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1)) - shape.radius;
}

/** Whether two shapes overlap. Edges that only touch do not. */
export function overlaps(/** @type {Shape} */ a, /** @type {Shape} */ b) {
  const slack = 1e-3;
  if (Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) < slack || Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) < slack) return false;
  const [round, other] = a.radius > 0 ? [a, b] : [b, a];
  const { x1 = 0, y1 = 0, x2 = 0, y2 = 0 } = round;
  const gap = (/** @type {number} */ along) => distance(x1 + along * (x2 - x1), y1 + along * (y2 - y1), other);
  // The distance to the other shape has a single minimum along the line, so a ternary search finds it.
  let [low, high] = [0, 1];
  while (round.radius > 0 && high - low > 1e-7) {
    const third = (high - low) / 3;
    if (gap(low + third) < gap(high - third)) high -= third;
    else low += third;
  }
  return round.radius === 0 || gap(low) < round.radius - slack;
}

export class Link {
  /** Called with the name of each event, as its frame begins. */
  onEvent = (/** @type {string} */ _name) => {};
  /** Hitsmith's name for the animation on screen. It is empty while Hitsmith does not know that animation. */
  name = '';
  /** The frame on screen, counted from 0. */
  frame = -1;

  #sprite;
  #data;
  /** @type {Clip | undefined} */
  #clip;
  /** @type {Set<Phaser.Animations.Animation>} */
  #held = new Set();
  /** @type {Map<number, Set<object>>} */
  #struck = new Map();

  /**
   * @param {Phaser.GameObjects.Sprite} sprite
   * @param {LinkData} data the fighter's boxes.json
   */
  constructor(sprite, data) {
    this.#sprite = sprite;
    this.#data = data;
    this.reload(data);
    sprite.on('animationstart', this.#start, this).on('animationrestart', this.#start, this).on('animationupdate', this.#follow, this).once('destroy', this.destroy, this);
  }

  /** Loads a new export while the game runs. */
  reload(/** @type {LinkData} */ data) {
    if (data?.format !== FORMAT) {
      throw new Error(`Hitsmith: this data has format ${data?.format}, and this script reads format ${FORMAT}. Export it again from Hitsmith, and let the export replace the script.`);
    }
    this.#data = data;
    this.#bind();
    this.frame = this.#clip ? (this.#sprite.anims.currentFrame?.index ?? 1) - 1 : -1;
  }

  /** For a debug build: fetches the data four times a second, and loads each new export. */
  watch(/** @type {string} */ url) {
    let last = '';
    const poll = async () => {
      const text = await fetch(url, { cache: 'no-store' }).then((response) => response.text(), () => last);
      let data;
      try {
        data = text === last ? undefined : JSON.parse(text);
      } catch {
        return; // The file is still being written.
      }
      last = text;
      if (data) watched.get(url)?.links.forEach((link) => link.reload(data));
    };
    if (!watched.has(url)) watched.set(url, { links: new Set(), timer: setInterval(poll, POLL_MS) });
    watched.get(url)?.links.add(this);
    return this;
  }

  /** Puts the game's animations back as they were, once no other link uses them. */
  destroy() {
    this.#sprite.off('animationstart', this.#start, this).off('animationrestart', this.#start, this).off('animationupdate', this.#follow, this);
    for (const animation of this.#held) {
      const record = retimed.get(animation);
      if (record?.links.delete(this) && record.links.size === 0) {
        animation.frames = record.own;
        retimed.delete(animation);
      }
    }
    for (const [url, watch] of watched) {
      if (watch.links.delete(this) && watch.links.size === 0) {
        clearInterval(watch.timer);
        watched.delete(url);
      }
    }
    this.#clip = undefined;
  }

  /**
   * This frame's boxes of a kind, in world coordinates.
   * @param {string} kind 'hitboxes', 'hurtboxes' or one of your own
   * @param {string} [part] only the boxes of this name, such as 'head'
   * @returns {Shape[]}
   */
  boxes(kind, part) {
    return (this.#now()?.boxes ?? []).filter((box) => box.kind === kind && (!part || box.name === part)).map((box) => {
      const corners = [[0, 0], [box.w, 0], [0, box.h], [box.w, box.h]].map(([right, down]) => this.#world(box.x + right, box.y + down));
      const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
      const [from, to] = [this.#world(box.x1 ?? 0, box.y1 ?? 0), this.#world(box.x2 ?? 0, box.y2 ?? 0)];
      const radius = (box.radius * Math.hypot(xs[2] - xs[0], ys[2] - ys[0])) / box.h;
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      return { x, y, w: Math.max(...xs) - x, h: Math.max(...ys) - y, radius, x1: from.x, y1: from.y, x2: to.x, y2: to.y };
    });
  }

  /** A named point of this frame in world coordinates, or undefined. */
  point(/** @type {string} */ name) {
    const found = this.#now()?.points.find((one) => one.name === name);
    return found && this.#world(found.x, found.y);
  }

  /** The hit that the active hitboxes deal, with its id, damage, fields and other numbers; undefined while no hitbox is active. */
  currentHit() {
    const hit = this.#clip?.hits.find((one) => one.id === this.#now()?.boxes.find((box) => box.hit > 0)?.hit);
    return hit && { ...hit, fields: Object.fromEntries(hit.fields.map((field) => [field.key, field.value])) };
  }

  /**
   * Whether a hitbox overlaps another link's hurtboxes, or a rectangle such as an Arcade body.
   * @param {Link | { x: number, y: number, width: number, height: number }} target
   */
  touches(target) {
    const hurt = target instanceof Link ? target.boxes('hurtboxes') : [{ x: target.x, y: target.y, w: target.width, h: target.height, radius: 0 }];
    return this.boxes('hitboxes').some((box) => hurt.some((other) => overlaps(box, other)));
  }

  /**
   * Whether the current hit has already struck the target during this play of the animation.
   * The call records the target as struck, so only the first call returns false.
   */
  alreadyHit(/** @type {object} */ target) {
    const id = this.currentHit()?.id ?? 0;
    const struck = this.#struck.get(id) ?? new Set();
    const already = struck.has(target);
    this.#struck.set(id, struck.add(target));
    return already;
  }

  /** Outlines the bounds of the boxes, for debugging. */
  draw(/** @type {Phaser.GameObjects.Graphics} */ graphics) {
    this.boxes('hurtboxes').forEach((box) => graphics.lineStyle(1, 0x3d9bff).strokeRect(box.x, box.y, box.w, box.h));
    this.boxes('hitboxes').forEach((box) => graphics.lineStyle(1, 0xff4d4d).strokeRect(box.x, box.y, box.w, box.h));
  }

  /** The game may have set a frame of its own since the animation stopped. */
  #now() {
    return this.#sprite.anims?.currentFrame?.frame === this.#sprite.frame ? this.#clip?.frames[this.frame] : undefined;
  }

  /** Phaser flips a frame about its pivot if it has one, and otherwise within its own bounds. */
  #world(/** @type {number} */ x, /** @type {number} */ y) {
    const { frame, flipX, flipY, displayOriginX, displayOriginY } = this.#sprite;
    const across = flipX ? (frame.customPivot ? 2 * displayOriginX : frame.realWidth) - x : x;
    const down = flipY ? (frame.customPivot ? 2 * displayOriginY : frame.realHeight) - y : y;
    const matrix = this.#sprite.getWorldTransformMatrix();
    return { x: matrix.getX(across - displayOriginX, down - displayOriginY), y: matrix.getY(across - displayOriginX, down - displayOriginY) };
  }

  #start() {
    this.#bind();
    this.frame = -1;
    this.#struck.clear();
    this.#follow();
  }

  #follow() {
    const now = this.#clip ? (this.#sprite.anims.currentFrame?.index ?? 1) - 1 : -1;
    const first = now < this.frame ? 0 : this.frame + 1;
    if (now < this.frame) this.#struck.clear();
    this.frame = now;
    this.#clip?.frames.slice(first, now + 1).forEach((frame) => frame.events.forEach((name) => this.onEvent(name)));
  }

  /** Finds the playing animation in the data, by the whole of its key or the end of its key, and gives it Hitsmith's frame durations. */
  #bind() {
    const state = this.#sprite.anims;
    const animation = state.currentAnim;
    const fit = (/** @type {Clip} */ one) => Math.max(...[one.name, one.key].map((name) => (plain(animation?.key ?? '').endsWith(plain(name)) ? plain(name).length : 0)));
    const [clip] = this.#data.animations.filter((one) => fit(one) > 0).sort((a, b) => fit(b) - fit(a));
    this.#clip = undefined;
    this.name = '';
    if (!animation || !clip) return;
    const record = retimed.get(animation) ?? { own: animation.frames, links: new Set() };
    if (record.own.length !== clip.drawings.length) {
      if (!warned.has(animation.key)) console.warn(`Hitsmith: '${animation.key}' does not have the ${clip.drawings.length} frames of '${clip.name}', so it is left as it is. Export again.`);
      warned.add(animation.key);
      return;
    }
    retimed.set(animation, record);
    record.links.add(this);
    this.#held.add(animation);
    if (record.clip !== clip) {
      record.clip = clip;
      animation.frames = clip.frames.map((frame, index) => {
        const own = record.own[frame.drawing];
        const { offsetX = 0, offsetY = 0 } = frame;
        const picture = offsetX || offsetY ? Object.assign(Object.create(own.frame), { x: own.frame.x + offsetX, y: own.frame.y + offsetY }) : own.frame;
        // Frames end slightly early, because rounding could make a frame that ends exactly on an update last one update too long.
        return Object.assign(Object.create(Object.getPrototypeOf(own)), own, { frame: picture, duration: (1000 * frame.ticks) / this.#data.tickRate - (index === 0 ? 0.01 : 0) });
      });
      animation.updateFrameSequence();
    }
    if (state.currentFrame && !animation.frames.includes(state.currentFrame)) {
      state.setCurrentFrame(animation.frames[Math.min(state.currentFrame.index, animation.frames.length) - 1]);
      state.nextTick = state.currentFrame.duration;
    }
    this.#clip = clip;
    this.name = clip.name;
  }
}
