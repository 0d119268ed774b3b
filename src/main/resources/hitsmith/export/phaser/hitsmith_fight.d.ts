export class Fight {
    /** @param {{ left?: number, right?: number }} [walls] the x of each wall's inner face. Omit the walls for an open stage. */
    constructor({ left, right }?: {
        left?: number;
        right?: number;
    });
    /** The fight's clock, in ticks. It does not advance during hitstop. */
    tick: number;
    hitstop: number;
    /** How many shots there have been. */
    launched: number;
    /** @type {Body[]} */
    fighters: Body[];
    /** @type {Shot[]} */
    shots: Shot[];
    left: number;
    right: number;
    /**
     * Adds a fighter with its feet at x, which must be a whole number, facing 1 (right) or -1. In a top-down game, pass a y too.
     * Fighters on the same team cannot hit one another, and 0 means no team.
     * @param {FighterData} data
     * @param {number} x
     * @returns {Body}
     */
    add(data: FighterData, x: number, facing?: number, y?: number, team?: number): Body;
    /**
     * Call on every fixed update, even during hitstop.
     * @param {readonly (Input | undefined)[]} [inputs] one for each fighter, in the order added
     * @returns {Contact[]} this update's contacts
     */
    step(inputs?: readonly (Input | undefined)[]): Contact[];
    /**
     * Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times.
     * @returns {SavedFight}
     */
    save(): SavedFight;
    /**
     * Restores a snapshot. The fighters that `add` gave you stay the same objects.
     * Fighters that were added after the snapshot are removed from the fight.
     * @param {SavedFight} saved
     */
    load({ tick, hitstop, launched, fighters, shots }: SavedFight): void;
    #private;
}
export type Contact = import("./hitsmith_touches.js").Contact;
export type SavedFight = {
    tick: number;
    hitstop: number;
    launched: number;
    fighters: object[];
    shots: Shot[];
};
import { Body } from './hitsmith_body.js';
import { Shot } from './hitsmith_shot.js';
import type { FighterData } from './hitsmith_types.js';
import type { Input } from './hitsmith_types.js';
export { Body, Shot };
