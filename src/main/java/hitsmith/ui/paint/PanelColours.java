package hitsmith.ui.paint;

import hitsmith.ui.state.ViewOptions;
import javafx.scene.paint.Color;

/** The theme's colours, for a canvas that is part of a panel. */
public record PanelColours(Color back, Color card, Color line, Color text, Color faint, Color chosen) {
    private static final PanelColours DARK = web("#0d1117", "#1b212b", "#39414d", "#e6edf3", "#a3adba", "#2f81f7");
    private static final PanelColours LIGHT = web("#ffffff", "#eef1f4", "#c5cdd6", "#1f2328", "#57606a", "#0969da");

    public static PanelColours of(ViewOptions view) {
        return view.lightTheme.get() ? LIGHT : DARK;
    }

    private static PanelColours web(String back, String card, String line, String text, String faint, String chosen) {
        return new PanelColours(
                Color.web(back),
                Color.web(card),
                Color.web(line),
                Color.web(text),
                Color.web(faint),
                Color.web(chosen));
    }
}
