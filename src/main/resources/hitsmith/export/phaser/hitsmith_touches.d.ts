/** Every hit that reaches a fighter on one update. All are found before any is applied, so a tie is a trade. */
export class Touches {
    /** @param {readonly Body[]} targets */
    constructor(targets: readonly Body[]);
    /** @param {Body} by */
    addHitboxes(by: Body): void;
    /** @param {Shot} shot */
    addShot(shot: Shot): void;
    /** In the sandbox's order, less the throws of fighters who were struck as they grabbed. */
    thatCount(): Contact[];
    #private;
}
/**
 * One hit that reached one fighter.
 */
export type Contact = {
    by: Body;
    target: Body;
    hit: Hit;
    move: string;
    /**
     * the name of the first of the target's hurtboxes that it touched; empty if that has none
     */
    hurtbox: string;
    shot: Shot | undefined;
    blocked: boolean;
    armoured: boolean;
    counter: boolean;
    /**
     * as dealt: the chip damage, if it was blocked
     */
    damage: number;
    combo: number;
    /**
     * what the target has left; -1 if it is never defeated
     */
    health: number;
    swing: number;
    /**
     * the way that it pushes
     */
    push: Point;
    /**
     * the way that it launches
     */
    away: Point;
};
import type { Body } from './hitsmith_body.js';
import type { Shot } from './hitsmith_shot.js';
import type { Hit } from './hitsmith_types.js';
import type { Point } from './hitsmith_types.js';
