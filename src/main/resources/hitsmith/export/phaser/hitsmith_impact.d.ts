/** The combined effect of one update's contacts on one fighter. Each value is a sum or a maximum, so the order of the contacts does not matter. */
export class Impact {
    /** @param {Body} body */
    constructor(body: Body);
    /** Stays below 0 until a hit lands that is neither blocked nor absorbed by armour. */
    hitstun: number;
    knockdown: number;
    launches: boolean;
    launchX: number;
    launchY: number;
    launchDown: number;
    /**
     * Works out whether a contact is blocked, armoured or a counter hit, applies its damage, and stores the results in the contact.
     * @param {Contact} contact
     */
    take(contact: Contact): void;
    /** Applies the combined effect. The fighter keeps its current frame for this update, so that the screen shows the boxes that touched. */
    settle(): void;
    /**
     * When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
     * Each takes a share in proportion to the pushback that it dealt.
     * @param {number} left
     * @param {number} right
     */
    recoil(left: number, right: number): void;
    #private;
}
import type { Contact } from './hitsmith_touches.js';
import { Body } from './hitsmith_body.js';
