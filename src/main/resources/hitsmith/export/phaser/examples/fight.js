import { fighterData, fixedUpdate, loadFighter } from './hitsmith.js';
import { Fight } from './hitsmith_fight.js';
import { Painter } from './hitsmith_phaser.js';

class Stage extends Phaser.Scene {
  preload() {
    loadFighter(this, 'hero', 'NAME');
  }

  create() {
    const data = fighterData(this, 'hero');
    const fight = new Fight({ left: -200, right: 200 }); // walls; omit them for an open stage
    const painter = new Painter(this, 300, 300);
    painter.add(fight.add(data, 0, 1), 'hero'); // x and facing
    painter.add(fight.add(data, 50, -1), 'hero');
    const keys = this.input.keyboard?.createCursorKeys();
    fixedUpdate(this, data.tickRate, () => {
      const input = { move: keys?.space.isDown ? 'MOVE' : undefined, jump: keys?.up.isDown };
      for (const contact of fight.step([input, { guard: 'any' }])) console.log(contact.move, contact.damage, contact.blocked);
      painter.draw(fight);
    });
  }
}

new Phaser.Game({ width: 600, height: 400, pixelArt: true, scene: Stage });
