// What a fighter's data.json holds, and what the modules take and give.
// Lengths are pixels of the art, from the feet and facing right, with y down. A "fine" value is in thousandths of a pixel.

export interface Point { x: number; y: number }
export interface Rect extends Point { w: number; h: number }
export interface Line { x1: number; y1: number; x2: number; y2: number }

/** Everything within `radius` of a line: a circle or a capsule. Its x, y, w and h are its bounds. */
export interface Round extends Rect, Line { radius: number }

/** One of your own values. */
export interface Field { key: string; value: string }

/** It is round when its radius is above 0. `hit` is a hitbox's hit id, `name` a hurtbox's part, and `kind` is set on your own kinds of box. */
export interface Box extends Rect, Partial<Line> { radius: number; hit: number; name?: string; kind?: string; fields: Field[] }

export interface Hit {
  id: number;
  damage: number;
  /** The damage when it is blocked. */
  chip: number;
  hitstun: number;
  /** The extra hitstun of a counter hit. */
  counter: number;
  blockstun: number;
  hitstop: number;
  pushback: number;
  /** The ticks over which the pushback slows evenly to a stop. If 0, the remaining pushback halves on each tick. */
  pushbackTicks: number;
  /** In a belt-scroller, the greatest difference in z at which the hit still reaches a target. */
  depth: number;
  guard: 'mid' | 'high' | 'low' | 'none' | 'throw';
  /** The ticks until it may strike the same target again; 0 for never. */
  rehit: number;
  knockdown: number;
  launches: boolean;
  launchXFine: number;
  launchYFine: number;
  fields: Field[];
}

export interface Projectile extends Point {
  hit: number;
  /** The animation that shows it; empty for none. */
  animation: string;
  radius: number;
  life: number;
  pierce: boolean;
  vx: number;
  vy: number;
  gravity: number;
  vxFine: number;
  vyFine: number;
  gravityFine: number;
  /** The nearest of the eight directions to its velocity. */
  dx: number;
  dy: number;
  /** The ticks that it takes to curve to its target; 0 when it has none. */
  arrival: number;
  targetX: number;
  targetY: number;
  leeway: number;
}

export type Threat = 'strike' | 'throw' | 'projectile';

export interface Frame {
  ticks: number;
  moveX: number;
  moveY: number;
  pushbox: Box;
  ownPushbox: boolean;
  hurtboxes: Box[];
  hitboxes: Box[];
  /** The boxes of your own kinds. */
  boxes: Box[];
  points: (Point & { name: string })[];
  projectiles: Projectile[];
  events: string[];
  immune: Threat[];
  armour: boolean;
  cancels: { into: string; move: number; on: string }[];
  fields: Field[];
}

export interface Animation {
  name: string;
  /** The name that all directions of a move share. */
  moveName: string;
  /** Its frames in the atlas are `image/0`, `image/1` and so on. Empty when it has no art. */
  image: string;
  loop: boolean;
  air: boolean;
  /** Its length in ticks. */
  total: number;
  firstActive: number;
  frameWidth: number;
  frameHeight: number;
  originX: number;
  originY: number;
  hits: Hit[];
  frames: Frame[];
  fields: Field[];
}

/** An animation, by its index, as one direction shows it. If `still` is true, only the first frame is shown. */
export interface Clip { animation: number; flip: number; dx: number; dy: number; still: boolean }

export type Stance = 'idle' | 'walk' | 'crouch' | 'jump' | 'fall' | 'block' | 'crouchBlock' | 'hurt' | 'launched' | 'down' | 'death';

/** The moves and stances of one direction. A side-on fighter has one view. */
export interface View { dx: number; dy: number; moves: Clip[]; stances: Record<Stance, Clip & { own: boolean }> }

export interface FighterData {
  version: number;
  character: string;
  tickRate: number;
  artFacing: number;
  /** Whether the game is top-down. */
  above: boolean;
  /** Whether the game is a belt-scroller, in which the floor has depth. */
  belt?: boolean;
  health?: number;
  invulnerableAfterHit?: number;
  /** Whether other fighters can pass through this fighter's pushbox. */
  passable?: boolean;
  depth: number;
  idle: string;
  attacks: string[];
  pushbox: Box;
  /** The speeds are in thousandths of a pixel, except sink, which is in whole pixels. */
  speeds: { walk: number; walkZ?: number; jump: number; gravity: number; ownGravity: boolean; sink: number };
  animations: Animation[];
  views: View[];
}

/** A projectile for your own code to create, placed in the world. */
export interface Launch extends Point { vx: number; vy: number; gravity: number; radius: number; hit: Hit; projectile: Projectile }

export type Guard = 'none' | 'high' | 'low' | 'any';

/** What one fighter of a Fight is asked to do on one step. Anything that the fighter cannot do at that moment is ignored. */
export interface Input {
  /** An animation's name. */
  move?: string;
  /** -1 for left, 1 for right. In a top-down game, 1 goes the way that the fighter points. */
  walk?: number;
  /** In a belt-scroller, 1 goes away from the camera and -1 toward it. */
  walkZ?: number;
  jump?: boolean;
  crouch?: boolean;
  guard?: Guard;
  /** -1 to face left, 1 to face right. */
  face?: number;
  /** In a top-down game, the direction in which the fighter points. */
  aimX?: number;
  aimY?: number;
}

/** A record that a hit struck a fighter: the hit's id, the fighter's index and the tick. */
export interface Strike { hit: number; target: number; tick: number }
