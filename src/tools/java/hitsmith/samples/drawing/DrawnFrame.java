package hitsmith.samples.drawing;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;

/**
 * One cell of art and the data a designer would lay over it.
 *
 * @param ticks how long the frame shows, at 60 ticks a second
 * @param hitboxes empty unless the frame is active
 * @param hit which strike of the move this is, from 1; 0 on inactive frames
 * @param forward pixels the fighter travels over this frame
 */
public record DrawnFrame(
        BufferedImage image,
        int ticks,
        List<Area> hurtboxes,
        List<Area> hitboxes,
        int hit,
        int forward,
        Map<String, Spot> points) {}
