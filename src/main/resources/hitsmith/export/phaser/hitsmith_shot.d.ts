/** A projectile in a fight. Its position is calculated from its launch and its age. */
export class Shot {
    /**
     * @param {number} id identifies the shot across a rollback, since loading a snapshot makes new Shot objects
     * @param {Body} owner
     * @param {Projectile} projectile
     * @param {number} born
     */
    constructor(id: number, owner: Body, projectile: Projectile, born: number);
    age: number;
    /** The centre, in pixels for drawing and in thousandths of a pixel. */
    x: number;
    y: number;
    fineX: number;
    fineY: number;
    /** @type {readonly Strike[]} */
    struck: readonly Strike[];
    id: number;
    owner: Body;
    projectile: Projectile;
    born: number;
    radius: number;
    hit: import("./hitsmith_types.js").Hit;
    move: string;
    swing: number;
    facing: number;
    originX: number;
    originY: number;
    z: number;
    /** @param {number} tick */
    flyTo(tick: number): void;
    /**
     * @param {number} left
     * @param {number} right
     */
    isSpent(left: number, right: number): boolean;
    /**
     * The target's hurtboxes that the projectile touches as it moves on this tick.
     * @param {Body} target
     */
    touched(target: Body): import("./hitsmith_types.js").Box[];
    /**
     * The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets; Infinity if it meets none.
     * @param {Body} target
     */
    reach(target: Body): number;
}
import type { Strike } from './hitsmith_types.js';
import type { Body } from './hitsmith_body.js';
import type { Projectile } from './hitsmith_types.js';
