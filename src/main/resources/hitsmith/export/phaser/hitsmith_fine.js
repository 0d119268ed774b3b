// Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result.
import { FINE } from './hitsmith.js';

export { FINE, share } from './hitsmith.js';

/**
 * The distance to move along each axis, to cover a distance in one of the eight directions.
 * @type {(dx: number, dy: number, distance: number) => number}
 */
export const perAxis = (dx, dy, distance) => (
  dx === 0 || dy === 0 ? distance : Math.sign(distance) * Math.floor((Math.abs(distance) * 707 + 500) / FINE)
);

/** @type {(down: number, gravity: number, ticks: number) => number} */
export const fallen = (down, gravity, ticks) => down * ticks + (gravity * ticks * (ticks + 1)) / 2;

/**
 * The part of a distance that is covered after age ticks, when the movement slows evenly to a stop over the given number of ticks.
 * @type {(distance: number, age: number, ticks: number) => number}
 */
export const eased = (distance, age, ticks) => Math.trunc((distance * age * (2 * ticks - age)) / (ticks * ticks));
