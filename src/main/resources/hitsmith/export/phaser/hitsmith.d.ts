/**
 * Call in preload.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @param {string} folder the URL of the fighter's folder
 */
export function loadFighter(scene: Phaser.Scene, key: string, folder: string): void;
/**
 * The data that `loadFighter` loaded.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @returns {FighterData}
 */
export function fighterData(scene: Phaser.Scene, key: string): FighterData;
/**
 * Calls `tick` at a fixed rate, however often the screen draws.
 * @param {Phaser.Scene} scene
 * @param {number} tickRate
 * @param {() => void} tick
 */
export function fixedUpdate(scene: Phaser.Scene, tickRate: number, tick: () => void): void;
/**
 * Outlines the boxes of a Fighter, or of a fighter of a Fight, on a Graphics object that you clear.
 * @param {Phaser.GameObjects.Graphics} graphics
 * @param {Pick<Fighter, 'pushbox' | 'hurtboxes' | 'hitboxes'>} fighter
 */
export function drawBoxes(graphics: Phaser.GameObjects.Graphics, fighter: Pick<Fighter, "pushbox" | "hurtboxes" | "hitboxes">): void;
/**
 * Returns the data, or throws if these scripts cannot read its format.
 * Data from Hitsmith's first release also says version 1, but has no views, so both are checked.
 * @param {FighterData} data
 */
export function checked(data: FighterData): FighterData;
/** @import { Animation, Box, FighterData, Hit, Launch, Line, Point, Rect, Round } from './hitsmith_types.js' */
/** Round shapes and flights are measured in thousandths of a pixel, so that every machine gets the same result. */
export const FINE: 1000;
/** @type {(box: Rect & { radius?: number }) => box is Round} */
export const isRound: (box: Rect & {
    radius?: number;
}) => box is Round;
/**
 * Whether a circle meets a box anywhere along a straight path. The path and the radius are whole thousandths of a pixel.
 * @type {(path: Line, radius: number, box: Rect | Round) => boolean}
 */
export const sweeps: (path: Line, radius: number, box: Rect | Round) => boolean;
/**
 * Whether two boxes overlap. Edges that only touch do not count.
 * @type {(a: Rect | Round, b: Rect | Round) => boolean}
 */
export const overlaps: (a: Rect | Round, b: Rect | Round) => boolean;
/**
 * Places a box from the fighter's data in the world, with the fighter's feet at x, y. The box is mirrored if `way` is -1.
 * @type {(box: Box, x: number, y: number, way: number, scale: number) => Box}
 */
export const place: (box: Box, x: number, y: number, way: number, scale: number) => Box;
/**
 * The whole pixels to move on one tick, when a distance is spread over several ticks. It rounds toward zero, so that a mirrored move goes as far.
 * @type {(distance: number, tick: number, ticks: number) => number}
 */
export const share: (distance: number, tick: number, ticks: number) => number;
/**
 * The frame that shows on a tick, and how far into that frame the tick is. A tick past the end gives the last frame.
 * @type {(animation: Animation, tick: number) => { frame: number, into: number }}
 */
export const seek: (animation: Animation, tick: number) => {
    frame: number;
    into: number;
};
/**
 * The index of an animation, found by its own name or by the name of a move that has one animation for each direction.
 * @type {(data: FighterData, name: string) => number}
 */
export const indexOf: (data: FighterData, name: string) => number;
/**
 * The hit that one of an animation's hitboxes or projectiles deals.
 * @type {(animation: Animation, dealer: { hit: number }) => Hit}
 */
export const hitOf: (animation: Animation, dealer: {
    hit: number;
}) => Hit;
/** One fighter's boxes and timing. Place the fighter with `sprite.x`, `sprite.y` (the feet) and `sprite.setScale`, and turn it with `facing`. */
export class Fighter {
    /**
     * @param {Phaser.Scene} scene
     * @param {string} key as given to `loadFighter`
     * @param {number} x
     * @param {number} y
     */
    constructor(scene: Phaser.Scene, key: string, x: number, y: number);
    tick: number;
    frame: number;
    /** -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1. */
    flip: number;
    frozen: number;
    /** Whether the last step played a tick. */
    running: boolean;
    /** True once an animation that does not loop has played its last tick. */
    finished: boolean;
    /** How far to move on this tick. */
    moveX: number;
    moveY: number;
    /** The projectiles to create on this tick. @type {Launch[]} */
    launches: Launch[];
    /** The names of the frame events that fire on this tick. @type {readonly string[]} */
    events: readonly string[];
    /** For each hit id, the targets that it has struck since the animation started. @type {Map<number, Set<object>>} */
    struck: Map<number, Set<object>>;
    data: FighterData;
    animation: Animation;
    sprite: Phaser.GameObjects.Sprite;
    set facing(value: number);
    /** 1 for right, -1 for left. */
    get facing(): number;
    /**
     * Loads new data, for tuning while the game runs. The current animation continues from the same tick if the new data still has that animation.
     * @param {FighterData} data
     */
    reload(data: FighterData): void;
    /**
     * For a top-down fighter: from now on, `play` chooses the version of each move that is closest to this direction.
     * @param {number} dx
     * @param {number} dy
     */
    aim(dx: number, dy: number): void;
    /**
     * Starts an animation. The next step is its tick 1.
     * @param {string} name
     */
    play(name: string): void;
    /**
     * Freezes the fighter for hitstop: the given number of steps will do nothing.
     * @param {number} ticks
     */
    freeze(ticks: number): void;
    /** Call once per fixed update, and then read `moveX`, `moveY`, `launches`, `events` and `finished`. */
    step(): void;
    /** @param {number} id */
    hit(id: number): Hit | undefined;
    /** @param {Box} box */
    world(box: Box): Box;
    pushbox(): Box;
    hurtboxes(): Box[];
    hitboxes(): Box[];
    /**
     * The boxes of one of your own kinds.
     * @param {string} kind
     */
    boxes(kind: string): Box[];
    /**
     * A named point of this frame, or undefined.
     * @param {string} name
     * @returns {Point | undefined}
     */
    point(name: string): Point | undefined;
    /**
     * The new contacts of this tick. Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
     * Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
     * @template {{ hurtboxes(): (Rect & { name?: string })[] }} Target
     * @param {readonly Target[]} targets
     * @returns {{ target: Target, hit: Hit, hurtbox: string }[]}
     */
    contacts<Target extends {
        hurtboxes(): (Rect & {
            name?: string;
        })[];
    }>(targets: readonly Target[]): {
        target: Target;
        hit: Hit;
        hurtbox: string;
    }[];
    /**
     * Outlines the boxes on a Graphics object, which you clear.
     * @param {Phaser.GameObjects.Graphics} graphics
     */
    drawBoxes(graphics: Phaser.GameObjects.Graphics): void;
    #private;
}
import type { FighterData } from './hitsmith_types.js';
import type { Rect } from './hitsmith_types.js';
import type { Round } from './hitsmith_types.js';
import type { Line } from './hitsmith_types.js';
import type { Box } from './hitsmith_types.js';
import type { Animation } from './hitsmith_types.js';
import type { Hit } from './hitsmith_types.js';
import type { Launch } from './hitsmith_types.js';
import type { Point } from './hitsmith_types.js';
