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
 * A shallow copy will do: what a fighter or a shot holds is replaced, never changed.
 * @type {<T extends object>(state: T) => T}
 */
const copy = (state) => Object.assign(Object.create(Object.getPrototypeOf(state)), state);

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
   * Fighters of one team do not touch one another, and 0 is no team.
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
   * Call on every fixed update, hitstop included.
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
   * Tells the swing, and the shot, what they have done. Only a melee hit freezes its owner.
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
