/** What one update's contacts do to one fighter. They add up or take the most, so their order cannot matter. */
export class Impact {
    /** @param {Body} body */
    constructor(body: Body);
    /** Below 0 until a hit gets through. */
    hitstun: number;
    knockdown: number;
    launches: boolean;
    launchX: number;
    launchY: number;
    launchDown: number;
    /**
     * Judges a contact, and writes the result into it.
     * @param {Contact} contact
     */
    take(contact: Contact): void;
    /** The frame on screen stays as it was tested, so that this update shows what touched. */
    settle(): void;
    /**
     * Gives melee attackers the pushback that a wall will stop, each in proportion to its own.
     * @param {number} left
     * @param {number} right
     */
    recoil(left: number, right: number): void;
    #private;
}
import type { Contact } from './hitsmith_touches.js';
import { Body } from './hitsmith_body.js';
