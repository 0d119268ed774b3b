package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.Target;
import hitsmith.export.link.CodeLink;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A multi-page atlas with pivots, and ES modules with their types. */
public record PhaserExport(boolean demo) implements Target {
    static final List<String> MODULES = Stream.concat(
                    Stream.of("hitsmith.js", "hitsmith_phaser.js"), EngineKit.fightFiles(".js"))
            .toList();

    @Override
    public Optional<Target> withDemo() {
        return Optional.of(new PhaserExport(true));
    }

    @Override
    public String id() {
        return "phaser";
    }

    @Override
    public String title() {
        return "Phaser 3 and 4";
    }

    @Override
    public String summary() {
        return "An atlas, and typed modules that play it or run the whole fight.";
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(CodeLink.PHASER);
    }

    @Override
    public boolean runsFights() {
        return true;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        EngineKit kit = new EngineKit(project, folder);
        JsonObject atlas = JsonObject.block()
                .put(
                        "textures",
                        kit.pages().stream()
                                .map(page -> JsonObject.block()
                                        .put("image", page.file())
                                        .put("frames", kit.framesOn(page, PhaserExport::frame)))
                                .toList());
        MODULES.forEach(module -> kit.scripts("phaser", module, module.replace(".js", ".d.ts")));
        if (demo) {
            kit.add(PhaserDemo.page(kit, atlas));
        }
        return kit.readme("phaser")
                .scripts("phaser", "hitsmith_types.d.ts")
                .file("data.json", kit.data().text())
                .file("atlas.json", atlas.text())
                .images()
                .bundle();
    }

    private static JsonObject frame(PackedAnimation packed, int index) {
        Animation animation = packed.animation();
        PackedAnimation.Region region = packed.regions().get(index);
        JsonObject json = JsonObject.line()
                .put("filename", packed.name() + "/" + index)
                .put("frame", GeometryTypes.json(region.cell()))
                .put("rotated", false)
                .put("trimmed", packed.trimmed());
        if (packed.trimmed()) {
            json.put(
                            "spriteSourceSize",
                            GeometryTypes.json(new Rect(
                                    region.offset().x(),
                                    region.offset().y(),
                                    region.cell().w(),
                                    region.cell().h())))
                    .put(
                            "sourceSize",
                            JsonObject.line().put("w", animation.width()).put("h", animation.height()));
        }
        return json.put(
                "anchor",
                JsonObject.line()
                        .put("x", (double) animation.origin().x() / animation.width())
                        .put("y", (double) animation.origin().y() / animation.height()));
    }
}
