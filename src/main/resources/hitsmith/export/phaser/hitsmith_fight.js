// A whole fight between fighters exported from Hitsmith, by the same rules as its sandbox.
// It calls no engine, and works in whole numbers, so every machine gets the same result.
// Lengths are pixels of the art, with y down and the floor at 0. A "fine" value is in thousandths of a pixel.
import { Body } from './hitsmith_body.js';
import { Impact } from './hitsmith_impact.js';
import { separate } from './hitsmith_pushboxes.js';
import { Shot } from './hitsmith_shot.js';
import { having } from './hitsmith_strikes.js';
import { Touches } from './hitsmith_touches.js';
/** @import { FighterData, Input } from './hitsmith_types.js' */

export { Body, Shot };

/** @typedef {import('./hitsmith_touches.js').Contact} Contact */
/** @typedef {{ tick: number, hitstop: number, launched: number, fighters: object[], shots: Shot[] }} SavedFight */

const NO_WALL = 2 ** 30;

/**
 * A shallow copy is enough, because the values inside a fighter or a shot are replaced and never modified.
 * @type {<T extends object>(state: T) => T}
 */
const copy = (state) => Object.assign(Object.create(Object.getPrototypeOf(state)), state);

export class Fight {
  /** The fight's clock, in ticks. It does not advance during hitstop. */
  tick = 0;
  hitstop = 0;
  /** How many shots there have been. */
  launched = 0;
  /** @type {Body[]} */
  fighters = [];
  /** @type {Shot[]} */
  shots = [];

  /** @param {{ left?: number, right?: number }} [walls] the x of each wall's inner face. Omit the walls for an open stage. */
  constructor({ left = -NO_WALL, right = NO_WALL } = {}) {
    this.left = left;
    this.right = right;
  }

  /**
   * Adds a fighter with its feet at x, which must be a whole number, facing 1 (right) or -1. In a top-down game, pass a y too.
   * Fighters on the same team cannot hit one another, and 0 means no team.
   * @param {FighterData} data
   * @param {number} x
   * @returns {Body}
   */
  add(data, x, facing = 1, y = 0, team = 0) {
    const body = Object.assign(new Body(data), { index: this.fighters.length, x, y, facing, team });
    this.fighters.push(body);
    return body;
  }

  /**
   * Call on every fixed update, even during hitstop.
   * @param {readonly (Input | undefined)[]} [inputs] one for each fighter, in the order added
   * @returns {Contact[]} this update's contacts
   */
  step(inputs = []) {
    const held = this.hitstop > 0;
    const older = this.launched;
    if (held) this.hitstop--;
    else this.tick++;
    for (const body of this.fighters) body.advance(inputs[body.index] ?? {}, !held);
    separate(this);
    const touches = new Touches(this.fighters);
    for (const body of this.fighters.filter((one) => one.running && one.armed())) {
      if (body.into === 1) this.#launch(body);
      touches.addHitboxes(body);
    }
    for (const shot of this.shots) {
      shot.flyTo(this.tick);
      if (!held || shot.id > older) touches.addShot(shot);
    }
    const contacts = touches.thatCount();
    if (contacts.length > 0) this.#apply(contacts);
    this.shots = this.shots.filter((shot) => !shot.isSpent(this.left, this.right));
    return contacts;
  }

  /**
   * Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times.
   * @returns {SavedFight}
   */
  save() {
    const { tick, hitstop, launched } = this;
    return { tick, hitstop, launched, fighters: this.fighters.map(copy), shots: this.shots.map(copy) };
  }

  /**
   * Restores a snapshot. The fighters that `add` gave you stay the same objects.
   * Fighters that were added after the snapshot are removed from the fight.
   * @param {SavedFight} saved
   */
  load({ tick, hitstop, launched, fighters, shots }) {
    Object.assign(this, { tick, hitstop, launched, shots: shots.map(copy) });
    this.fighters.splice(fighters.length);
    this.fighters.forEach((body, i) => Object.assign(body, fighters[i]));
  }

  /** @param {Body} body */
  #launch(body) {
    for (const projectile of body.pose.projectiles) this.shots.push(new Shot(++this.launched, body, projectile, this.tick));
  }

  /** @param {Contact[]} contacts */
  #apply(contacts) {
    const impacts = this.fighters.map((body) => new Impact(body));
    for (const contact of contacts) impacts[contact.target.index].take(contact);
    for (const impact of impacts) impact.settle();
    for (const impact of impacts) impact.recoil(this.left, this.right);
    for (const contact of contacts) this.#credit(contact);
  }

  /**
   * Records the contact on the attacker's move and on the projectile, if there is one. Only a melee hit freezes the attacker.
   * @param {Contact} contact
   */
  #credit({ by: owner, target, hit, swing, shot, blocked }) {
    if (owner.swing === swing) {
      owner.swingHit ||= !blocked;
      owner.swingBlocked ||= blocked;
    }
    if (shot) {
      shot.struck = having(shot.struck, hit, target.index, shot.age);
      return;
    }
    owner.struck = having(owner.struck, hit, target.index, owner.tick);
    owner.frozen = Math.max(owner.frozen, hit.hitstop);
    this.hitstop = Math.max(this.hitstop, hit.hitstop);
  }
}
