/** One fighter in a fight. You may set x, y, z, facing and health between steps, to whole numbers. The rest is for reading. */
export class Body {
    /** @param {FighterData} data */
    constructor(data: FighterData);
    /** Its place in `fight.fighters`. */
    index: number;
    /** Fighters of one team do not touch one another. 0 is none. */
    team: number;
    x: number;
    y: number;
    /** On a belt, how far from the camera it stands. Draw it at y - z. */
    z: number;
    /** 1 for right, -1 for left. */
    facing: number;
    /** What is left; -1 for a fighter that is never defeated. */
    health: number;
    /** Above 0 while a hit has left it beyond reach. */
    invulnerable: number;
    /** All the damage that it has taken. */
    damage: number;
    /** The hits that it has taken since it could last act. */
    combo: number;
    /** The names to act on, on this tick. @type {readonly string[]} */
    events: readonly string[];
    /** @type {'free' | 'move' | 'stun' | 'defeated'} */
    state: "free" | "move" | "stun" | "defeated";
    /** @type {Stance} */
    stance: Stance;
    /** @type {Guard} */
    guard: Guard;
    move: number;
    walk: number;
    walkZ: number;
    /** The ticks that it has been in its state. */
    age: number;
    /** The ticks until it can act. */
    locked: number;
    /** The age at which a stunned fighter lands, and the ticks that it then lies down. */
    lands: number;
    knockdown: number;
    /** The hitstop that is left. */
    frozen: number;
    /** Whether the last step was not hitstop. */
    running: boolean;
    /** The pushback that is left. One that slows evenly also has its whole distance, its ticks and an age. */
    slideX: number;
    slideY: number;
    pushX: number;
    pushY: number;
    pushTicks: number;
    pushAge: number;
    /** A flight has fine speeds, the height that it started from, and an age. */
    flying: boolean;
    arcX: number;
    arcY: number;
    arcDown: number;
    arcFrom: number;
    arcAge: number;
    /** Counts the animations started, so that a shot can tell whether its own still plays. */
    swing: number;
    /** @type {readonly Strike[]} */
    struck: readonly Strike[];
    swingHit: boolean;
    swingBlocked: boolean;
    /** What it shows: a tick of the animation, that tick's frame, and how far into the frame it is. */
    tick: number;
    frame: number;
    into: number;
    /** -1 while a direction is shown by mirroring the opposite one. */
    flip: number;
    data: FighterData;
    view: import("./hitsmith_types.js").View;
    /** @type {Clip} */
    clip: Clip;
    animation: import("./hitsmith_types.js").Animation;
    pose: import("./hitsmith_types.js").Frame;
    /**
     * Takes new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.
     * @param {FighterData} data
     */
    reload(data: FighterData): void;
    /** Whether the next step will obey any input. */
    canAct(): boolean;
    airborne(): boolean;
    /** Knocked down, and so beyond reach. */
    down(): boolean;
    defeated(): boolean;
    /** Hitboxes and projectiles count in a move, and in a free stance that loops. */
    armed(): boolean;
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
     * One update: it obeys the input if it can, and travels. `ticked` is false while the fight's tick stands still.
     * @param {Input} input
     * @param {boolean} ticked
     */
    advance(input: Input, ticked: boolean): void;
    /**
     * Starts a pushback, in place of any other.
     * @param {number} x
     * @param {number} y
     * @param {number} ticks
     */
    push(x: number, y: number, ticks: number): void;
    /** Finds the animation, the tick within it and the frame that the state shows. */
    show(): void;
    /**
     * Whether a hit from a depth of z can touch this fighter at all, wherever its shape lands.
     * @param {Body} by
     * @param {number} z
     * @param {Hit} hit
     * @param {Threat} threat
     * @returns {boolean}
     */
    isOpenTo(by: Body, z: number, hit: Hit, threat: Threat): boolean;
    /** @param {Impact} impact */
    stun(impact: Impact): void;
    /**
     * @param {number} ticks
     * @param {boolean} low
     */
    blockstun(ticks: number, low: boolean): void;
    defeat(): void;
    #private;
}
import type { Stance } from './hitsmith_types.js';
import type { Guard } from './hitsmith_types.js';
import type { Strike } from './hitsmith_types.js';
import type { FighterData } from './hitsmith_types.js';
import type { Clip } from './hitsmith_types.js';
import type { Box } from './hitsmith_types.js';
import type { Point } from './hitsmith_types.js';
import type { Input } from './hitsmith_types.js';
import type { Hit } from './hitsmith_types.js';
import type { Threat } from './hitsmith_types.js';
import type { Impact } from './hitsmith_impact.js';
