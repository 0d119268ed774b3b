/** @param {Fight} fight */
export function separate(fight: Fight): void;
import type { Fight } from './hitsmith_fight.js';
