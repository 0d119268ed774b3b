// Plays and paints fights.txt with the loose scripts. Usage: node fights.js, from the export's folder.
import { compareFighters, playFights } from '../trace.js';
import { Game, instance, loose } from './game.js';

const { globals } = new Game(loose('hitsmith', 'hitsmith_fight', 'hitsmith_painter'), (file) => `${file.replace('.json', '')}/${file}`);
const painter = Object.assign(new globals.HitsmithPainter(10, 20, 2), { show_boxes: true });
const dataOf = (folder) => globals.hitsmith_load(`${folder}.json`);
// GameMaker keeps the names id and health for itself.
const named = (name) => ({ id: 'serial', health: 'hp' })[name] ?? name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

class PaintedFight extends globals.HitsmithFight {
  step(inputs) {
    const contacts = super.step(inputs);
    painter.draw(this);
    return contacts;
  }
}

const create = (walls) => new PaintedFight(walls);
playFights(create, dataOf, named);
compareFighters((data, facing) => new globals.HitsmithFighter(data, instance(0, 0, facing)), create, dataOf, named);
