package hitsmith.ui;

import hitsmith.model.Slicing;
import java.nio.file.Path;
import java.util.List;

public final class EditorLauncher { public static void launch(List<Path> inputs, Slicing slicing) {} }
