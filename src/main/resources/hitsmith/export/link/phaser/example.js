import { Link } from './hitsmith_link.js';

/** Call this in your scene's preload. */
export function loadBoxes(/** @type {Phaser.Scene} */ scene) {
  scene.load.json('NAME-boxes', 'NAME/boxes.json');
}

/** Call this in your scene's create. Leave out watch in a release build. */
export function linkUp(/** @type {Phaser.GameObjects.Sprite} */ sprite) {
  return new Link(sprite, sprite.scene.cache.json.get('NAME-boxes')).watch('NAME/boxes.json');
}

/** Call this in your scene's update. The enemy is another Link, or a rectangle such as an Arcade body. */
export function damageTo(/** @type {Link} */ link, /** @type {Link | Phaser.Geom.Rectangle} */ enemy) {
  return link.touches(enemy) && !link.alreadyHit(enemy) ? link.currentHit()?.damage : 0;
}
