// A small game that was written without Hitsmith, with the README's three calls added. Usage: node link.js phaser3|phaser4, from the export's folder.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { phaser, withPage } from './browser.js';

await withPage(async (page) => {
  await page.goto('http://localhost/');
  await page.addScriptTag({ path: phaser(process.argv[2]) });
  await page.exposeFunction('report', console.log);
  await page.exposeFunction('arrive', (whole) => (whole ? copyFileSync('next', 'hero/boxes.json') : writeFileSync('hero/boxes.json', readFileSync('next').subarray(0, 900))));
  await page.evaluate(play);
});

async function play() {
  const { loadBoxes, linkUp, damageTo } = await import('/example.js');
  const scene = await new Promise((created) => new Phaser.Game({
    type: Phaser.CANVAS, banner: false, audio: { noAudio: true },
    scene: {
      preload() {
        this.load.spritesheet('attack', 'art/attack_strip5.png', { frameWidth: 64, frameHeight: 64 });
        loadBoxes(this);
      },
      create() { created(this); },
    },
  }));
  scene.game.loop.sleep();
  scene.anims.create({ key: 'hero-attack', frames: scene.anims.generateFrameNumbers('attack'), frameRate: 10 });
  const hero = scene.add.sprite(100, 200, 'attack').setOrigin(27 / 64, 56 / 64).setScale(2);
  const link = linkUp(hero);
  link.onEvent = (name) => report(`event ${name}`);
  const swing = async () => {
    const enemies = [155, 156].map((x) => Object.assign(new Phaser.Geom.Rectangle(x, 100, 10, 100), { damage: 0 }));
    const holds = new Map();
    let box, offset, parts;
    for (hero.play('hero-attack'); hero.anims.isPlaying; hero.anims.update(0, 1000 / 60)) {
      holds.set(hero.frame.name, (holds.get(hero.frame.name) ?? 0) + 1);
      offset = box ? offset : [hero.frame.x * (hero.flipX ? -2 : 2), hero.frame.y * 2];
      box ??= link.boxes('hitboxes')[0];
      parts ??= `heads ${link.boxes('hurtboxes', 'head').length} of ${link.boxes('hurtboxes').length}`;
      enemies.forEach((enemy) => (enemy.damage += damageTo(link, enemy)));
    }
    await report(parts);
    await report(`holds ${[...holds].map((hold) => hold.join('x')).join(' ')}, box ${box && [box.x, box.y, box.w, box.h].map(Math.round)}, offset ${offset}, damage ${enemies.map((enemy) => enemy.damage).join(' ')}`);
  };
  await swing();
  // A flip is within the frame, so the game moves the origin to turn on the spot.
  hero.setFlipX(true).setOrigin(37 / 64, 56 / 64);
  for (const whole of [false, true]) {
    await arrive(whole);
    await new Promise((waited) => setTimeout(waited, 1000));
    await swing();
  }
  link.destroy();
  await swing();
}
