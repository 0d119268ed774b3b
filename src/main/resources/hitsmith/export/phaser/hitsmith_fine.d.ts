/**
 * How far each axis goes, for a distance in one of the eight directions.
 * @type {(dx: number, dy: number, distance: number) => number}
 */
export const perAxis: (dx: number, dy: number, distance: number) => number;
/** @type {(down: number, gravity: number, ticks: number) => number} */
export const fallen: (down: number, gravity: number, ticks: number) => number;
/**
 * How much of a distance has gone by an age, if it slows evenly to a stop over so many ticks.
 * @type {(distance: number, age: number, ticks: number) => number}
 */
export const eased: (distance: number, age: number, ticks: number) => number;
export { FINE, share } from "./hitsmith.js";
