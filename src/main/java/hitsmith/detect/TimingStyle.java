package hitsmith.detect;

import hitsmith.detect.net.Head;
import hitsmith.detect.net.Net;
import java.util.List;

/** How blows are timed: the net's last layer for "is it active?", which a stored style may have refitted, and what each kind of evidence for a range counts for. */
record TimingStyle(Head active, List<Double> weights) {
    static final TimingStyle USUAL = new TimingStyle(Net.FITTED.active, Blows.FITTED);
}
