package hitsmith.combat;

import hitsmith.model.Stance;

/** What a fighter is doing. {@code age} counts the ticks spent at it, this one included and hitstop left out. */
public sealed interface State {
    int age();

    State older();

    /** The ticks after this one on which the fighter cannot act, hitstop aside. */
    int locked();

    /** The animation that shows it. */
    Move shown(MoveSet moves);

    /** The tick of that animation, counted from 1. It may lie past the end. */
    int tickIn(Move shown);

    default Block block() {
        return Block.NONE;
    }

    default boolean guards() {
        return block() != Block.NONE;
    }

    /** In a move, in stun or defeated, even on its last tick. */
    default boolean busy() {
        return !(this instanceof Free);
    }

    /**
     * Standing, walking, crouching, guarding or jumping.
     *
     * @param walk 1 forward, -1 backward, or 0
     * @param walkZ 1 away from the camera, -1 toward it, or 0
     */
    record Free(Stance stance, int walk, int walkZ, Block block, int age) implements State {
        static final Free IDLE = new Free(Stance.IDLE, 0, 0, Block.NONE, 0);

        @Override
        public Free older() {
            return new Free(stance, walk, walkZ, block, age + 1);
        }

        @Override
        public int locked() {
            return 0;
        }

        @Override
        public Move shown(MoveSet moves) {
            return moves.stance(stance);
        }

        @Override
        public int tickIn(Move shown) {
            return stance == Stance.IDLE
                            || stance == Stance.WALK
                            || shown.animation().loop()
                    ? shown.repeating(age)
                    : age;
        }
    }

    /** In a move, which plays once. */
    record Attacking(Move move, int age) implements State {
        @Override
        public Attacking older() {
            return new Attacking(move, age + 1);
        }

        @Override
        public int locked() {
            return move.total() - age;
        }

        @Override
        public Move shown(MoveSet moves) {
            return move;
        }

        @Override
        public int tickIn(Move shown) {
            return age;
        }
    }

    /**
     * In blockstun if it guards, and otherwise in hitstun.
     *
     * @param lands the age at which its flight ends; 0 without one
     * @param knockdown the ticks after that for which it is down
     */
    record Stunned(Stance stance, Block block, int age, int locked, int lands, int knockdown) implements State {
        @Override
        public Stunned older() {
            return new Stunned(stance, block, age + 1, Math.max(0, locked - 1), lands, knockdown);
        }

        public boolean flying() {
            return age < lands;
        }

        public boolean down() {
            return knockdown > 0 && age > 0 && age >= lands && age <= lands + knockdown;
        }

        @Override
        public Move shown(MoveSet moves) {
            return moves.stance(down() ? Stance.DOWN : flying() ? Stance.LAUNCHED : stance);
        }

        @Override
        public int tickIn(Move shown) {
            int tick = down() ? age - Math.max(0, lands - 1) : age;
            return shown.animation().loop() ? shown.repeating(tick) : tick;
        }

        /** A fighter in blockstun keeps its guard up, and may change it between high and low. */
        Stunned guarding(Block way) {
            return !guards() || way == Block.NONE || way == block
                    ? this
                    : new Stunned(
                            way == Block.ANY ? stance : way == Block.LOW ? Stance.CROUCH_BLOCK : Stance.BLOCK,
                            way,
                            age,
                            locked,
                            0,
                            0);
        }
    }

    /**
     * Out of the fight for good. Its death plays once, from the tick on which it lands.
     *
     * @param lands the age at which its flight ends; 0 without one
     */
    record Defeated(int age, int lands) implements State {
        @Override
        public Defeated older() {
            return new Defeated(age + 1, lands);
        }

        @Override
        public int locked() {
            return 1;
        }

        @Override
        public Move shown(MoveSet moves) {
            return moves.stance(age < lands ? Stance.LAUNCHED : Stance.DEATH);
        }

        @Override
        public int tickIn(Move shown) {
            return age < lands ? age : age - Math.max(0, lands - 1);
        }
    }
}
