package hitsmith.model;

import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Where a project was last exported to. {@code target} is as typed after {@code --to}. */
@RecordBuilder
public record ExportSettings(String target, String folder, boolean demo, boolean boxesOnly, boolean onSave)
        implements ExportSettingsBuilder.With {
    static final ValueType<ExportSettings> TYPE = Types.indivisible(
            new RecordType<>(
                    new ExportSettings("", "", false, false, false),
                    List.of(
                            Property.required(
                                    "to", "target", Types.TEXT, ExportSettings::target, ExportSettings::withTarget),
                            Property.required(
                                    "folder", "folder", Types.PATH, ExportSettings::folder, ExportSettings::withFolder),
                            Property.of(
                                    "demo", "demo", Types.FLAG, false, ExportSettings::demo, ExportSettings::withDemo),
                            Property.of(
                                    "boxesOnly",
                                    "boxes only",
                                    Types.FLAG,
                                    false,
                                    ExportSettings::boxesOnly,
                                    ExportSettings::withBoxesOnly),
                            Property.of(
                                    "onSave",
                                    "export on every save",
                                    Types.FLAG,
                                    false,
                                    ExportSettings::onSave,
                                    ExportSettings::withOnSave))),
            any -> "");
}
