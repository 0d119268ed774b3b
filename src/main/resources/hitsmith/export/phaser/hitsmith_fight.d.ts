export class Fight {
    /** @param {{ left?: number, right?: number }} [walls] the x of their inner faces. Leave them out for none. */
    constructor({ left, right }?: {
        left?: number;
        right?: number;
    });
    /** The clock, which leaves hitstop out. */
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
     * Adds a fighter with its feet at a whole x, facing 1 (right) or -1. Seen from above, give it a y too.
     * Fighters of one team do not touch one another, and 0 is no team.
     * @param {FighterData} data
     * @param {number} x
     * @returns {Body}
     */
    add(data: FighterData, x: number, facing?: number, y?: number, team?: number): Body;
    /**
     * Call on every fixed update, hitstop included.
     * @param {readonly (Input | undefined)[]} [inputs] one for each fighter, in the order added
     * @returns {Contact[]} this update's contacts
     */
    step(inputs?: readonly (Input | undefined)[]): Contact[];
    /**
     * The whole state, for rollback. It can be loaded any number of times, into this fight.
     * @returns {SavedFight}
     */
    save(): SavedFight;
    /**
     * The fighters that `add` gave you stay the same objects. Any that were added since the save leave the fight.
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
