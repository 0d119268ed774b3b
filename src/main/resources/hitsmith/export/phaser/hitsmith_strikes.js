// Records which fighters an attack or a projectile has struck. A list is replaced, never changed, so saved states share it.
/** @import { Hit, Strike } from './hitsmith_types.js' */

/** @type {(strikes: readonly Strike[], hit: Hit, target: number, tick: number) => boolean} */
export const allows = (strikes, hit, target, tick) => {
  const earlier = strikes.find((one) => one.hit === hit.id && one.target === target);
  return !earlier || (hit.rehit > 0 && tick - earlier.tick >= hit.rehit);
};

/** @type {(strikes: readonly Strike[], hit: Hit, target: number, tick: number) => Strike[]} */
export const having = (strikes, hit, target, tick) => [
  { hit: hit.id, target, tick },
  ...strikes.filter((one) => one.hit !== hit.id || one.target !== target),
];
