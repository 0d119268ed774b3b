// Keeps fighters apart and within the walls. Every pair is judged before anyone moves, so order gives no one an edge.
import { overlaps } from './hitsmith.js';
/** @import { Body } from './hitsmith_body.js' */
/** @import { Fight } from './hitsmith_fight.js' */

const MOST_PASSES = 64;

const { abs, ceil, max, min } = Math;

/** @param {Fight} fight */
export function separate(fight) {
  const solid = fight.fighters.filter((body) => !body.data.passable && !body.defeated());
  for (let pass = 1; ; pass++) {
    for (const body of fight.fighters) {
      const box = body.pushbox();
      body.x += max(fight.left, min(fight.right - box.w, box.x)) - box.x;
    }
    const pushes = solid.flatMap((first, i) => solid.slice(i + 1).flatMap((second) => part(fight, first, second)));
    if (pushes.length === 0 || pass === MOST_PASSES) return;
    for (const { body, x, y } of pushes) {
      body.x += x;
      body.y += y;
    }
  }
}

/**
 * The pushes that would part two fighters; none if they are apart already.
 * @type {(fight: Fight, first: Body, second: Body) => { body: Body, x: number, y: number }[]}
 */
function part(fight, first, second) {
  const [a, b] = [first.pushbox(), second.pushbox()];
  if (!overlaps(a, b) || abs(first.z - second.z) > max(first.data.depth ?? 0, second.data.depth ?? 0)) return [];
  const order = 2 * b.x + b.w - (2 * a.x + a.w);
  const firstOnLeft = order === 0 ? (first.facing > 0) !== (first.facing === second.facing && first.y < second.y) : order > 0;
  const [left, right] = firstOnLeft ? [a, b] : [b, a];
  const width = left.x + left.w - right.x;
  const firstAbove = 2 * a.y + a.h <= 2 * b.y + b.h;
  const height = firstAbove ? a.y + a.h - b.y : b.y + b.h - a.y;
  if (fight.fighters[0].data.above && height < width) {
    const y = ceil(height / 2) * (firstAbove ? 1 : -1);
    return [{ body: first, x: 0, y: -y }, { body: second, x: 0, y }];
  }
  return [
    { body: firstOnLeft ? first : second, x: right.x + right.w >= fight.right ? -width : -ceil(width / 2), y: 0 },
    { body: firstOnLeft ? second : first, x: left.x <= fight.left ? width : ceil(width / 2), y: 0 },
  ];
}
