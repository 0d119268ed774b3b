import { Body } from './hitsmith_body.js';
import { perAxis } from './hitsmith_fine.js';
/** @import { Contact } from './hitsmith_touches.js' */

const { abs, max, sign, trunc } = Math;

/** @type {(contact: Contact) => number} */
const pushback = ({ push, hit }) => perAxis(push.x, push.y, hit.pushback);

/** The combined effect of one update's contacts on one fighter. Each value is a sum or a maximum, so the order of the contacts does not matter. */
export class Impact {
  /** Stays below 0 until a hit lands that is neither blocked nor absorbed by armour. */
  hitstun = -1;
  knockdown = 0;
  launches = false;
  launchX = 0;
  launchY = 0;
  launchDown = 0;

  #body;
  /** @type {Contact[]} */
  #pushing = [];
  #hitstop = 0;
  #blockstun = 0;
  #slideX = 0;
  #slideY = 0;
  #slideTicks = 0;
  #low = false;

  /** @param {Body} body */
  constructor(body) {
    this.#body = body;
  }

  /**
   * Works out whether a contact is blocked, armoured or a counter hit, applies its damage, and stores the results in the contact.
   * @param {Contact} contact
   */
  take(contact) {
    const body = this.#body;
    const { hit } = contact;
    contact.blocked = body.guard !== 'none' && hit.guard !== 'none' && hit.guard !== 'throw'
      && (hit.guard === 'mid' || body.guard === 'any' || body.guard === hit.guard);
    contact.armoured = !contact.blocked && hit.guard !== 'throw' && body.state !== 'stun' && body.pose.armour;
    contact.counter = body.state === 'move' && body.age < body.animation.firstActive;
    contact.damage = contact.blocked ? hit.chip : hit.damage;
    body.damage += contact.damage;
    if (body.health > 0) body.health = max(0, body.health - contact.damage);
    contact.health = body.health;
    if (!contact.blocked) {
      contact.combo = ++body.combo;
      // The extra 1 covers the rest of the current tick.
      if (body.data.invulnerableAfterHit) body.invulnerable = body.data.invulnerableAfterHit + 1;
    }
    this.#hitstop = max(this.#hitstop, hit.hitstop);
    if (contact.armoured) return;
    if (contact.blocked) {
      this.#blockstun = max(this.#blockstun, hit.blockstun);
      this.#low ||= hit.guard === 'low';
    } else {
      this.#hurt(contact);
    }
    this.#slideX += contact.push.x * pushback(contact);
    this.#slideY += contact.push.y * pushback(contact);
    this.#slideTicks = max(this.#slideTicks, hit.pushbackTicks ?? 0);
    this.#pushing.push(contact);
  }

  /** @param {Contact} contact */
  #hurt({ hit, away, counter }) {
    this.hitstun = max(this.hitstun, hit.hitstun + (counter ? hit.counter : 0));
    this.knockdown = max(this.knockdown, hit.knockdown);
    if (!hit.launches) return;
    const speed = perAxis(away.x, away.y, hit.launchXFine);
    this.launches = true;
    this.launchX += away.x * speed;
    this.launchY += away.y * speed;
    this.launchDown += hit.launchYFine;
  }

  /** Applies the combined effect. The fighter keeps its current frame for this update, so that the screen shows the boxes that touched. */
  settle() {
    const body = this.#body;
    body.frozen = max(body.frozen, this.#hitstop);
    if (this.#pushing.length > 0) {
      if (this.launches) this.#slideX = this.#slideY = this.#slideTicks = 0;
      body.push(this.#slideX, this.#slideY, this.#slideTicks);
      if (this.hitstun < 0) body.blockstun(this.#blockstun, this.#low);
      else body.stun(this);
    }
    if (body.health === 0 && !body.defeated()) body.defeat();
  }

  /**
   * When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
   * Each takes a share in proportion to the pushback that it dealt.
   * @param {number} left
   * @param {number} right
   */
  recoil(left, right) {
    const way = sign(this.#slideX);
    if (way === 0) return;
    const reeling = Object.assign(new Body(this.#body.data), this.#body);
    reeling.show();
    const box = reeling.pushbox();
    const stopped = abs(this.#slideX) - max(0, way > 0 ? right - box.x - box.w : box.x - left);
    if (stopped <= 0) return;
    /** @type {(contact: Contact) => number} */
    const toward = (contact) => max(0, way * contact.push.x * pushback(contact));
    const whole = this.#pushing.reduce((sum, contact) => sum + toward(contact), 0);
    for (const contact of this.#pushing.filter(({ shot }) => !shot)) {
      const { by } = contact;
      by.push(by.slideX - way * trunc((stopped * toward(contact)) / whole), by.slideY, max(by.pushTicks, this.#slideTicks));
    }
  }
}
