package hitsmith.samples.drawing;

import static java.util.Map.entry;

import java.util.Map;

/** Bare arms, a saffron tunic, wrapped fists and shins, and a trailing sash and head band. */
final class MonkPainter implements Painter {
    private static final Map<Character, Integer> COLOURS = Map.ofEntries(
            entry('#', PixelCanvas.INK),
            entry('s', Ramp.SKIN.shade()),
            entry('m', Ramp.SKIN.base()),
            entry('l', Ramp.SKIN.light()),
            entry('k', Ramp.SKIN.line()),
            entry('o', Ramp.SAFFRON.shade()),
            entry('y', Ramp.SAFFRON.base()),
            entry('Y', Ramp.SAFFRON.light()),
            entry('q', Ramp.CRIMSON.shade()),
            entry('r', Ramp.CRIMSON.base()),
            entry('R', Ramp.CRIMSON.light()),
            entry('w', Ramp.LINEN.light()),
            entry('h', 0x302a52),
            entry('H', 0x5c5490));

    private static final Stamp HEAD = Stamp.of(COLOURS, """
          ..hHH.........
          .hhhHh........
          .hhhrr.hHHh...
          ...rhhhhHHHHh.
          ..hhhhhhhhHHhh
          .hhhhhhhhhhhhh
          .qqrrrrrRRRRRr
          .qqqrrrrrrrrrr
          .hhhsm##mlll#m
          .hmmhmm###l##m
          .hmsmmww#ll#wm
          ..smmmmw#ll#ll
          ...smmmlllslm.
          ...ssmmlllllm.
          ....ssmmkkkl..
          .....sssmmm...
          """);

    private static final Stamp FIERCE_HEAD = HEAD.withRows(11, """
          ..smmmmmlllsll
          ...smmmkwwwkm.
          ...ssmmkkkkkm.
          ....ssmkqrkl..
          """);

    private static final Stamp PAINED_HEAD = HEAD.withRows(8, """
          .hhhsmmmllllll
          .hmmhm##llll#m
          .hmsmmmm#ll#lm
          ..smmm##llll#l
          ...smmmlllslm.
          ...ssmmkwwwkm.
          ....ssmkkkkl..
          """);

    private static final Stamp TORSO = Stamp.of(COLOURS, """
          .....ssssms.....
          ..oyyYssmmmmYy..
          .ooyyYwsmlllwYy.
          oooyyyYwmlllwYYy
          oooyyyYwmmslwYYy
          oooyyyyYwmswYYYy
          .ooyyyyyYwmwYYy.
          .oooyyyyyYwoyYy.
          .oooyyyyyywoyyy.
          ..oooyoyywoyyy..
          ..ooooyoywoyyo..
          ..oooooyyoyyyo..
          ...oooooyoyyo...
          ...ooooooooyo...
          """);

    static Shape leadFist(Pose pose) {
        return pose.farArm().lower(2.5, 3.2);
    }

    static Shape kickingShin(Pose pose) {
        return pose.nearLeg().lower(3, 3).plus(footShape(pose.nearFoot()));
    }

    @Override
    public Map<String, Spot> points(Pose pose) {
        return Map.of("hand", Cell.spotAt(pose.farArm().end()));
    }

    @Override
    public void paint(PixelCanvas canvas, Pose pose) {
        paintTails(canvas, pose.breeze(), pose.chin().plus(-5, 9), 16);
        paintTails(canvas, pose.breeze(), pose.hip().plus(-5, 2), 19);
        paintArm(canvas, pose.farArm());
        paintLeg(canvas, pose.farLeg(), pose.farFoot());
        // A raised knee crosses in front of the tunic; a standing leg goes under it.
        boolean kneeRaised = pose.nearLeg().joint().y() > pose.hip().y();
        if (!kneeRaised) {
            paintLeg(canvas, pose.nearLeg(), pose.nearFoot());
        }
        paintTunic(canvas, pose);
        if (kneeRaised) {
            paintLeg(canvas, pose.nearLeg(), pose.nearFoot());
        }
        Stamp head = switch (pose.face()) {
            case CALM -> HEAD;
            case FIERCE -> FIERCE_HEAD;
            case PAINED -> PAINED_HEAD;
        };
        head.paint(canvas, pose.chin(), pose.face() == Face.PAINED ? -3 : 0, Ramp.SKIN.line());
        paintArm(canvas, pose.nearArm());
    }

    private static void paintTails(PixelCanvas canvas, Breeze air, Vec knot, int length) {
        canvas.shaded(
                air.gust(0.1).ribbon(knot, 205, length - 3, 1, 1.2, 1.4, 1.5, 1.5, 1.4, 0.6), Ramp.CRIMSON.dimmed());
        canvas.shaded(air.gust(0.4).ribbon(knot, 170, length, 1, 1.2, 1.4, 1.6, 1.7, 1.6, 0.6), Ramp.CRIMSON);
    }

    private static void paintTunic(PixelCanvas canvas, Pose pose) {
        Axes waist = new Axes(pose.hip(), Vec.heading(0));
        canvas.shaded(waist.polygon(-5, 2, 5, 2, 8, -3, 3, -4, 1, -1, -1, -5, -8, -4), Ramp.SAFFRON);
        TORSO.paint(canvas, pose.hip().plus(0, 3), pose.lean(), Ramp.SAFFRON.line());
        canvas.shaded(waist.polygon(-6, 4, 6, 4, 6, 1, -6, 1), Ramp.CRIMSON);
    }

    private static void paintLeg(PixelCanvas canvas, Limb leg, Axes foot) {
        canvas.shaded(footShape(foot), Ramp.SKIN);
        Vec cuff = leg.joint().toward(leg.end(), 0.35);
        canvas.shaded(Shape.capsule(cuff, 2.6, leg.joint().toward(leg.end(), 0.88), 2), Ramp.LINEN);
        canvas.shaded(leg.upper(4.4, 4).plus(Shape.capsule(leg.joint(), 4, cuff, 3.3)), Ramp.JADE);
        Vec crease = leg.root().toward(leg.joint(), 0.55);
        canvas.flat(Shape.capsule(crease, 0.3, leg.joint(), 0.7), Ramp.JADE.shade());
    }

    private static Shape footShape(Axes foot) {
        return foot.polygon(-2, 2, 2, 2, 3, 0, 6, -1, 7, -3, -3, -3);
    }

    private static void paintArm(PixelCanvas canvas, Limb arm) {
        canvas.shaded(arm.upper(3.5, 2.4).plus(arm.lower(2.6, 2)), Ramp.SKIN);
        Axes hand = arm.endAxes();
        canvas.shaded(hand.polygon(-5, -2.4, -1, -2.2, -1, 2.2, -5, 2.4), Ramp.LINEN);
        canvas.shaded(Shape.disc(hand.at(0.4, 0), 3), Ramp.SKIN);
    }
}
