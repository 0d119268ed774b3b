package hitsmith.model.source;

import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Equal cells on a sheet. The margin comes before the first cell, and the spacing between cells. */
@RecordBuilder
public record Grid(int frameWidth, int frameHeight, int marginX, int marginY, int spacingX, int spacingY)
        implements GridBuilder.With {
    private static final ValueType<Integer> SIDE = Types.whole(1, Limits.IMAGE_SIDE);
    private static final ValueType<Integer> GAP = Types.whole(0, Limits.IMAGE_SIDE);

    public static final ValueType<Grid> TYPE = Types.indivisible(
            new RecordType<>(
                    of(1, 1),
                    List.of(
                            Property.required(
                                    "frameWidth", "the cell width", SIDE, Grid::frameWidth, Grid::withFrameWidth),
                            Property.required(
                                    "frameHeight", "the cell height", SIDE, Grid::frameHeight, Grid::withFrameHeight),
                            Property.of("marginX", "the margin", GAP, 0, Grid::marginX, Grid::withMarginX)
                                    .always(),
                            Property.of("marginY", "the margin", GAP, 0, Grid::marginY, Grid::withMarginY)
                                    .always(),
                            Property.of("spacingX", "the spacing", GAP, 0, Grid::spacingX, Grid::withSpacingX)
                                    .always(),
                            Property.of("spacingY", "the spacing", GAP, 0, Grid::spacingY, Grid::withSpacingY)
                                    .always())),
            Grid::describe);

    public Grid {
        SIDE.require("the cell width", frameWidth);
        SIDE.require("the cell height", frameHeight);
        GAP.require("the margin", marginX);
        GAP.require("the margin", marginY);
        GAP.require("the spacing", spacingX);
        GAP.require("the spacing", spacingY);
    }

    public static Grid of(int frameWidth, int frameHeight) {
        return new Grid(frameWidth, frameHeight, 0, 0, 0, 0);
    }

    public int columns(int sheetWidth) {
        return Math.max(0, (sheetWidth - marginX + spacingX) / (frameWidth + spacingX));
    }

    public int rows(int sheetHeight) {
        return Math.max(0, (sheetHeight - marginY + spacingY) / (frameHeight + spacingY));
    }

    public Rect cell(int column, int row) {
        return new Rect(
                marginX + column * (frameWidth + spacingX),
                marginY + row * (frameHeight + spacingY),
                frameWidth,
                frameHeight);
    }

    public String describe() {
        return frameWidth + "x" + frameHeight + describePair(", margin ", marginX, marginY)
                + describePair(", spacing ", spacingX, spacingY);
    }

    private static String describePair(String label, int x, int y) {
        return x == 0 && y == 0 ? "" : label + (x == y ? String.valueOf(x) : x + "x" + y);
    }
}
