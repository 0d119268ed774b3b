/** One fighter in a fight. You may set x, y, z, facing and health between steps, to whole numbers. Treat the other fields as read-only. */
export class Body {
    /** @param {FighterData} data */
    constructor(data: FighterData);
    /** This fighter's index in `fight.fighters`. */
    index: number;
    /** Fighters on the same team cannot hit one another. 0 means no team. */
    team: number;
    x: number;
    y: number;
    /** In a belt-scroller, how far from the camera the fighter stands. Draw the fighter at y - z. */
    z: number;
    /** 1 for right, -1 for left. */
    facing: number;
    /** The remaining health, or -1 for a fighter that is never defeated. */
    health: number;
    /** Above 0 while the fighter is invulnerable after being hit. */
    invulnerable: number;
    /** The total damage that the fighter has taken. */
    damage: number;
    /** The number of hits that the fighter has taken since it could last act. */
    combo: number;
    /** The names of the frame events that fire on this tick. @type {readonly string[]} */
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
    /** The number of ticks that the fighter has spent in its current state. */
    age: number;
    /** The number of ticks until the fighter can act. */
    locked: number;
    /** The age at which a stunned fighter lands, and the ticks that it then lies down. */
    lands: number;
    knockdown: number;
    /** The hitstop that is left. */
    frozen: number;
    /** False if the fighter was frozen by hitstop on the last step. */
    running: boolean;
    /** The remaining pushback. For a pushback that slows evenly, the push fields hold its whole distance, its duration and the ticks so far. */
    slideX: number;
    slideY: number;
    pushX: number;
    pushY: number;
    pushTicks: number;
    pushAge: number;
    /**
     * Whether the fighter is in a jump, fall or launch.
     * The arc fields hold its speeds in thousandths of a pixel, its starting height and the ticks so far.
     */
    flying: boolean;
    arcX: number;
    arcY: number;
    arcDown: number;
    arcFrom: number;
    arcAge: number;
    /** Counts the animations started, so that a projectile can tell whether the animation that launched it is still playing. */
    swing: number;
    /** @type {readonly Strike[]} */
    struck: readonly Strike[];
    swingHit: boolean;
    swingBlocked: boolean;
    /** What the fighter shows: the animation's tick, that tick's frame, and the tick within that frame. */
    tick: number;
    frame: number;
    into: number;
    /** -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1. */
    flip: number;
    data: FighterData;
    view: import("./hitsmith_types.js").View;
    /** @type {Clip} */
    clip: Clip;
    animation: import("./hitsmith_types.js").Animation;
    pose: import("./hitsmith_types.js").Frame;
    /**
     * Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health.
     * @param {FighterData} data
     */
    reload(data: FighterData): void;
    /** Whether the next step will obey any input. */
    canAct(): boolean;
    airborne(): boolean;
    /** Whether the fighter is lying knocked down, when nothing can hit it. */
    down(): boolean;
    defeated(): boolean;
    /**
     * Whether the fighter's hitboxes and projectiles are in effect.
     * They are during a move, and during a looping stance while the fighter is free to act.
     */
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
     * Runs one update: the fighter obeys the input if it can, and then moves. `ticked` is false while hitstop pauses the fight's clock.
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
     * Whether a hit from a depth of z is allowed to strike this fighter. Whether the boxes overlap is tested separately.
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
