/** @import { Body, Fight, Shot } from './hitsmith_fight.js' */
/** @import { Animation } from './hitsmith_types.js' */
export class Painter {
    /**
     * @param {Phaser.Scene} scene
     * @param {number} x where the fight's 0, 0 is in the scene
     * @param {number} y the floor
     */
    constructor(scene: Phaser.Scene, x: number, y: number);
    showBoxes: boolean;
    /** Holds all that is drawn. Move or scale it as you like: the fight stays in pixels of the art. */
    container: Phaser.GameObjects.Container;
    /**
     * Gives a fighter, and its shots, the art that `loadFighter` loaded. Returns its sprite, for tints and the like.
     * @param {Body} body
     * @param {string} key
     */
    add(body: Body, key: string): Phaser.GameObjects.Sprite;
    /**
     * Call after each step. A projectile with no art is drawn as a circle.
     * @param {Fight} fight
     */
    draw(fight: Fight): void;
    #private;
}
import type { Body } from './hitsmith_fight.js';
import type { Fight } from './hitsmith_fight.js';
