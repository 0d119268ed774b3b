/** @import { Hit, Strike } from './hitsmith_types.js' */
/** @type {(strikes: readonly Strike[], hit: Hit, target: number, tick: number) => boolean} */
export const allows: (strikes: readonly Strike[], hit: Hit, target: number, tick: number) => boolean;
/** @type {(strikes: readonly Strike[], hit: Hit, target: number, tick: number) => Strike[]} */
export const having: (strikes: readonly Strike[], hit: Hit, target: number, tick: number) => Strike[];
import type { Strike } from './hitsmith_types.js';
import type { Hit } from './hitsmith_types.js';
