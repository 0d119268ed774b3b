/** Whether two shapes overlap. Edges that only touch do not. */
export function overlaps(a: Shape, b: Shape): boolean;
export class Link {
    /**
     * @param {Phaser.GameObjects.Sprite} sprite
     * @param {LinkData} data the fighter's boxes.json
     */
    constructor(sprite: Phaser.GameObjects.Sprite, data: LinkData);
    /** Called with the name of each event, as its frame begins. */
    onEvent: (/** @type {string} */ _name: string) => void;
    /** Hitsmith's name for the animation on screen. It is empty while Hitsmith does not know that animation. */
    name: string;
    /** The frame on screen, counted from 0. */
    frame: number;
    /** Loads a new export while the game runs. */
    reload(data: LinkData): void;
    /** For a debug build: fetches the data four times a second, and loads each new export. */
    watch(url: string): this;
    /** Puts the game's animations back as they were, once no other link uses them. */
    destroy(): void;
    /**
     * This frame's boxes of a kind, in world coordinates.
     * @param {string} kind 'hitboxes', 'hurtboxes' or one of your own
     * @param {string} [part] only the boxes of this name, such as 'head'
     * @returns {Shape[]}
     */
    boxes(kind: string, part?: string): Shape[];
    /** A named point of this frame in world coordinates, or undefined. */
    point(name: string): {
        x: number;
        y: number;
    } | undefined;
    /** The hit that the active hitboxes deal, with its id, damage, fields and other numbers; undefined while no hitbox is active. */
    currentHit(): {
        fields: {
            [k: string]: string;
        };
        id: number;
        damage: number;
    } | undefined;
    /**
     * Whether a hitbox overlaps another link's hurtboxes, or a rectangle such as an Arcade body.
     * @param {Link | { x: number, y: number, width: number, height: number }} target
     */
    touches(target: Link | {
        x: number;
        y: number;
        width: number;
        height: number;
    }): boolean;
    /**
     * Whether the current hit has already struck the target during this play of the animation.
     * The call records the target as struck, so only the first call returns false.
     */
    alreadyHit(target: object): boolean;
    /** Outlines the bounds of the boxes, for debugging. */
    draw(graphics: Phaser.GameObjects.Graphics): void;
    #private;
}
/**
 * A round box is all that lies within its radius of the line from x1, y1 to x2, y2.
 */
export type Shape = {
    x: number;
    y: number;
    w: number;
    h: number;
    radius: number;
    x1?: number;
    y1?: number;
    x2?: number;
    y2?: number;
};
/**
 * A round box is all that lies within its radius of the line from x1, y1 to x2, y2.
 */
export type Field = {
    key: string;
    value: string;
};
/**
 * A round box is all that lies within its radius of the line from x1, y1 to x2, y2.
 */
export type Frame = {
    drawing: number;
    ticks: number;
    offsetX?: number;
    offsetY?: number;
    events: string[];
    points: {
        name: string;
        x: number;
        y: number;
    }[];
    boxes: (Shape & {
        kind: string;
        name?: string;
        hit: number;
    })[];
};
/**
 * A round box is all that lies within its radius of the line from x1, y1 to x2, y2.
 */
export type Clip = {
    name: string;
    key: string;
    drawings: unknown[];
    frames: Frame[];
    hits: {
        id: number;
        damage: number;
        fields: Field[];
    }[];
};
/**
 * A round box is all that lies within its radius of the line from x1, y1 to x2, y2.
 */
export type LinkData = {
    format: number;
    character: string;
    tickRate: number;
    animations: Clip[];
};
