HitsmithLink link = new HitsmithLink(new HitsmithLink.Data(Gdx.files.internal("NAME/boxes.json"), true));

void create() {
    idle = link.bind("idle", idle);
    attack = link.bind("attack", attack);
}

/** Call this once you have asked the animation for its frame, with the position and size at which you draw that frame. */
int damageTo(Rectangle enemy, float x, float y, float width, float height) {
    link.place(x, y, width, height);
    return link.touches(enemy) && !link.alreadyHit(enemy) ? link.currentHit().getInt("damage") : 0;
}
