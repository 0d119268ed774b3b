import { hitOf, sweeps } from './hitsmith.js';
import { FINE, fallen } from './hitsmith_fine.js';
/** @import { Body } from './hitsmith_body.js' */
/** @import { Point, Projectile, Strike } from './hitsmith_types.js' */

const { max, min, trunc } = Math;

/** A projectile in a fight. Its position is calculated from its launch and its age. */
export class Shot {
  age = 0;
  /** The centre, in pixels for drawing and in thousandths of a pixel. */
  x = 0;
  y = 0;
  fineX = 0;
  fineY = 0;
  /** @type {readonly Strike[]} */
  struck = [];

  /**
   * @param {number} id identifies the shot across a rollback, since loading a snapshot makes new Shot objects
   * @param {Body} owner
   * @param {Projectile} projectile
   * @param {number} born
   */
  constructor(id, owner, projectile, born) {
    this.id = id;
    this.owner = owner;
    this.projectile = projectile;
    this.born = born;
    this.radius = projectile.radius;
    this.hit = hitOf(owner.animation, projectile);
    this.move = owner.animation.name;
    this.swing = owner.swing;
    this.facing = owner.facing * owner.flip;
    this.originX = owner.x;
    this.originY = owner.y;
    this.z = owner.z;
  }

  /** @param {number} tick */
  flyTo(tick) {
    const { x, y } = finePlace(this, tick - this.born);
    Object.assign(this, { age: tick - this.born, fineX: x, fineY: y, x: x / FINE, y: y / FINE });
  }

  /**
   * @param {number} left
   * @param {number} right
   */
  isSpent(left, right) {
    const { life, arrival, pierce } = this.projectile;
    return this.age >= (arrival > 0 ? min(life, arrival) : life) || (this.struck.length > 0 && !pierce)
      || this.fineX <= left * FINE || this.fineX >= right * FINE;
  }

  /**
   * The target's hurtboxes that the projectile touches as it moves on this tick.
   * @param {Body} target
   */
  touched(target) {
    const { x, y } = finePlace(this, max(0, this.age - 1));
    const path = { x1: x, y1: y, x2: this.fineX, y2: this.fineY };
    return target.hurtboxes().filter((box) => sweeps(path, this.radius * FINE, box));
  }

  /**
   * The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets; Infinity if it meets none.
   * @param {Body} target
   */
  reach(target) {
    const { x, y } = finePlace(this, max(0, this.age - 1));
    return min(...this.touched(target).map((box) => (
      max(0, box.x * FINE - x, x - (box.x + box.w) * FINE) + max(0, box.y * FINE - y, y - (box.y + box.h) * FINE)
    )));
  }
}

/** @type {(shot: Shot, ticks: number) => Point} */
function finePlace({ projectile, originX, originY, facing }, ticks) {
  const { vxFine, vyFine, arrival } = projectile;
  /**
   * A homing shot sets off at its own speed, and bends so as to close the gap on the tick of arrival.
   * @type {(gap: number, speed: number) => number}
   */
  const homing = (gap, speed) => speed * ticks + trunc(((gap * FINE - speed * arrival) * ticks * ticks) / (arrival * arrival));
  const x = arrival > 0 ? homing(projectile.targetX - projectile.x, vxFine) : vxFine * ticks;
  const y = arrival > 0 ? homing(projectile.targetY - projectile.y, vyFine) : fallen(vyFine, projectile.gravityFine, ticks);
  return { x: originX * FINE + (projectile.x * FINE + x) * facing, y: (originY + projectile.y) * FINE + y };
}
