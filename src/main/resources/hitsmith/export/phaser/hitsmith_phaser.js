// Shows a Fight in Phaser 3 or 4. The painter stores none of the fight's state, so it also draws correctly after a rollback.
import { drawBoxes, seek } from './hitsmith.js';
/** @import { Body, Fight, Shot } from './hitsmith_fight.js' */
/** @import { Animation } from './hitsmith_types.js' */

export class Painter {
  showBoxes = false;

  #scene;
  #graphics;
  /** @type {Map<Body, { key: string, sprite: Phaser.GameObjects.Sprite }>} */
  #fighters = new Map();
  /** @type {Phaser.GameObjects.Sprite[]} */
  #shots = [];

  /**
   * @param {Phaser.Scene} scene
   * @param {number} x where the fight's 0, 0 is in the scene
   * @param {number} y the floor
   */
  constructor(scene, x, y) {
    this.#scene = scene;
    this.#graphics = scene.add.graphics();
    /** Holds all that is drawn. Move or scale it as you like: the fight stays in pixels of the art. */
    this.container = scene.add.container(x, y, [this.#graphics]);
  }

  /**
   * Gives a fighter, and its shots, the art that `loadFighter` loaded. Returns its sprite, for tints and the like.
   * @param {Body} body
   * @param {string} key
   */
  add(body, key) {
    const sprite = this.#fighters.get(body)?.sprite ?? this.#newSprite();
    this.#fighters.set(body, { key, sprite });
    return sprite;
  }

  /**
   * Call after each step. A projectile with no art is drawn as a circle.
   * @param {Fight} fight
   */
  draw(fight) {
    this.#graphics.clear();
    for (const [body, { key, sprite }] of this.#fighters) {
      sprite.setVisible(fight.fighters.includes(body) && body.animation.image !== '').setPosition(body.x, body.y - body.z).setDepth(-body.z);
      if (sprite.visible) show(sprite, key, body.animation, body.frame, body.facing * body.flip !== body.data.artFacing);
    }
    for (const sprite of this.#shots) sprite.setVisible(false);
    fight.shots.forEach((shot, i) => this.#drawShot(shot, (this.#shots[i] ??= this.#newSprite())));
    for (const body of this.showBoxes ? fight.fighters : []) {
      drawBoxes(this.#graphics.save().translateCanvas(0, -body.z), body);
      this.#graphics.restore();
    }
    if (fight.fighters.some((body) => body.z !== 0)) this.container.sort('depth').bringToTop(this.#graphics);
  }

  /** @type {(shot: Shot, sprite: Phaser.GameObjects.Sprite) => void} */
  #drawShot({ owner, projectile, age, x, y, z, radius, facing }, sprite) {
    const key = this.#fighters.get(owner)?.key;
    const animation = owner.data.animations.find((one) => one.name === projectile.animation);
    if (key && animation?.image) {
      const { frame } = seek(animation, (animation.loop ? age % animation.total : age) + 1);
      show(sprite.setVisible(true).setPosition(x, y - z).setDepth(-z), key, animation, frame, facing !== owner.data.artFacing);
    }
    if (this.showBoxes || !sprite.visible) this.#graphics.lineStyle(1, 0xff4d4d).strokeCircle(x, y - z, radius);
  }

  #newSprite() {
    const sprite = this.#scene.add.sprite(0, 0, '__DEFAULT').setVisible(false);
    this.container.add(sprite).bringToTop(this.#graphics);
    return sprite;
  }
}

/**
 * The atlas's pivots make flipX mirror about the feet rather than the middle of the frame.
 * @type {(sprite: Phaser.GameObjects.Sprite, key: string, animation: Animation, frame: number, mirrored: boolean) => void}
 */
function show(sprite, key, animation, frame, mirrored) {
  sprite.setTexture(key, `${animation.image}/${frame}`).setFlipX(mirrored);
}
