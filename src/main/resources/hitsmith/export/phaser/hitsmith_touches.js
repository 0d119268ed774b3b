import { hitOf, overlaps } from './hitsmith.js';
import { allows, having } from './hitsmith_strikes.js';
/** @import { Body } from './hitsmith_body.js' */
/** @import { Shot } from './hitsmith_shot.js' */
/** @import { Hit, Point } from './hitsmith_types.js' */

/**
 * One hit that reached one fighter.
 * @typedef {object} Contact
 * @property {Body} by
 * @property {Body} target
 * @property {Hit} hit
 * @property {string} move
 * @property {string} hurtbox the name of the first of the target's hurtboxes that the hit touched; empty if that hurtbox has no name
 * @property {Shot | undefined} shot
 * @property {boolean} blocked
 * @property {boolean} armoured
 * @property {boolean} counter
 * @property {number} damage the damage dealt, which is the chip damage if the hit was blocked
 * @property {number} combo
 * @property {number} health the target's remaining health, or -1 if the target is never defeated
 * @property {number} swing
 * @property {Point} push the direction of the pushback
 * @property {Point} away the direction of the launch
 */

const UNJUDGED = { blocked: false, armoured: false, counter: false, damage: 0, combo: 0, health: -1 };

/** Every hit that reaches a fighter on one update. All hits are found before any is applied, so two fighters who strike on the same tick both hit. */
export class Touches {
  /** @type {Contact[]} */
  #found = [];
  #targets;

  /** @param {readonly Body[]} targets */
  constructor(targets) {
    this.#targets = targets;
  }

  /** @param {Body} by */
  addHitboxes(by) {
    const push = { x: by.clip.dx * by.facing, y: by.clip.dy };
    let { struck } = by;
    for (const hitbox of by.hitboxes()) {
      const hit = hitOf(by.animation, hitbox);
      for (const target of this.#targets) {
        if (!target.isOpenTo(by, by.z, hit, 'strike') || !allows(struck, hit, target.index, by.tick)) continue;
        const met = target.hurtboxes().find((box) => overlaps(hitbox, box));
        if (!met) continue;
        const away = by.data.above || target.x === by.x ? push : { x: Math.sign(target.x - by.x), y: 0 };
        struck = having(struck, hit, target.index, by.tick);
        this.#found.push({
          ...UNJUDGED, by, target, hit, hurtbox: met.name ?? '', move: by.animation.name, swing: by.swing, shot: undefined, push, away,
        });
      }
    }
  }

  /** @param {Shot} shot */
  addShot(shot) {
    const { owner: by, hit, move, swing, projectile, facing } = shot;
    const met = this.#targets
      .filter((target) => target.isOpenTo(by, shot.z, hit, 'projectile') && allows(shot.struck, hit, target.index, shot.age))
      .map((target) => ({ target, distance: shot.reach(target) }))
      .filter(({ distance }) => distance < Infinity);
    // A shot that does not pierce ends on the first body along its path.
    const nearest = Math.min(...met.map(({ distance }) => distance));
    for (const { target } of met.filter(({ distance }) => projectile.pierce || distance === nearest)) {
      const push = target.data.above ? { x: projectile.dx * facing, y: projectile.dy } : { x: facing, y: 0 };
      this.#found.push({ ...UNJUDGED, by, target, hit, hurtbox: shot.touched(target)[0]?.name ?? '', move, swing, shot, push, away: push });
    }
  }

  /** The contacts to apply, in the order that Hitsmith's sandbox uses. A throw is dropped if the thrower was struck on the same update. */
  thatCount() {
    const struck = this.#found.filter(({ hit }) => hit.guard !== 'throw').map(({ target }) => target);
    return this.#found.filter(({ by, hit, shot }) => hit.guard !== 'throw' || shot || !struck.includes(by)).sort(inOrder);
  }
}

/** @type {(a: Contact, b: Contact) => number} */
const inOrder = (a, b) => a.by.index - b.by.index || a.hit.id - b.hit.id
  || (a.shot?.id ?? 0) - (b.shot?.id ?? 0) || a.target.index - b.target.index;
