/** Every hit that reaches a fighter on one update. All hits are found before any is applied, so two fighters who strike on the same tick both hit. */
export class Touches {
    /** @param {readonly Body[]} targets */
    constructor(targets: readonly Body[]);
    /** @param {Body} by */
    addHitboxes(by: Body): void;
    /** @param {Shot} shot */
    addShot(shot: Shot): void;
    /** The contacts to apply, in the order that Hitsmith's sandbox uses. A throw is dropped if the thrower was struck on the same update. */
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
     * the name of the first of the target's hurtboxes that the hit touched; empty if that hurtbox has no name
     */
    hurtbox: string;
    shot: Shot | undefined;
    blocked: boolean;
    armoured: boolean;
    counter: boolean;
    /**
     * the damage dealt, which is the chip damage if the hit was blocked
     */
    damage: number;
    combo: number;
    /**
     * the target's remaining health, or -1 if the target is never defeated
     */
    health: number;
    swing: number;
    /**
     * the direction of the pushback
     */
    push: Point;
    /**
     * the direction of the launch
     */
    away: Point;
};
import type { Body } from './hitsmith_body.js';
import type { Shot } from './hitsmith_shot.js';
import type { Hit } from './hitsmith_types.js';
import type { Point } from './hitsmith_types.js';
