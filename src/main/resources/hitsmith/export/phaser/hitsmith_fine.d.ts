/**
 * The distance to move along each axis, to cover a distance in one of the eight directions.
 * @type {(dx: number, dy: number, distance: number) => number}
 */
export const perAxis: (dx: number, dy: number, distance: number) => number;
/** @type {(down: number, gravity: number, ticks: number) => number} */
export const fallen: (down: number, gravity: number, ticks: number) => number;
/**
 * The part of a distance that is covered after age ticks, when the movement slows evenly to a stop over the given number of ticks.
 * @type {(distance: number, age: number, ticks: number) => number}
 */
export const eased: (distance: number, age: number, ticks: number) => number;
export { FINE, share } from "./hitsmith.js";
