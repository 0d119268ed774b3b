package hitsmith.samples.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Pixels placed one by one, for faces and emblems too small to build from shapes. */
record Stamp(Map<Character, Integer> colours, List<String> rows) {
    static Stamp of(Map<Character, Integer> colours, String picture) {
        return new Stamp(colours, picture.lines().toList());
    }

    /** A copy with rows replaced from {@code firstRow} down, such as another expression. */
    Stamp withRows(int firstRow, String picture) {
        List<String> changed = new ArrayList<>(rows);
        int row = firstRow;
        for (String line : picture.lines().toList()) {
            changed.set(row++, line);
        }
        return new Stamp(colours, changed);
    }

    /**
     * Stands the stamp on {@code base} with its top row {@code lean} pixels forward. Sliding whole
     * rows keeps the detail that rotating would scramble.
     */
    void paint(PixelCanvas canvas, Vec base, double lean, int line) {
        canvas.part(
                point -> colours.containsKey(symbolAt(point, base, lean)),
                line,
                point -> colours.getOrDefault(symbolAt(point, base, lean), line));
    }

    private char symbolAt(Vec point, Vec base, double lean) {
        int rise = (int) StrictMath.floor(point.y() - StrictMath.rint(base.y()));
        if (rise < 0 || rise >= rows.size()) {
            return '.';
        }
        String row = rows.get(rows.size() - 1 - rise);
        long left = StrictMath.round(base.x() + (lean * rise / rows.size())) - (row.length() / 2);
        int column = (int) StrictMath.floor(point.x() - (double) left);
        return column < 0 || column >= row.length() ? '.' : row.charAt(column);
    }
}
