package hitsmith.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.export.Bundle;
import hitsmith.export.Template;
import hitsmith.io.FileContents;
import hitsmith.io.json.JsonObject;
import java.util.Base64;

/** A page that holds a fighter and the modules, since one opened from disk may not read the files beside it. */
final class PhaserDemo {
    private PhaserDemo() {}

    static Bundle.Entry page(EngineKit kit, JsonObject atlas) {
        JsonObject fighter = JsonObject.line()
                .put("data", kit.data())
                .put("atlas", atlas)
                .put(
                        "images",
                        kit.pages().stream()
                                .map(page -> dataUrl("image/png", page.png()))
                                .toList());
        String html = Template.filled(
                "phaser/demo/index.html", slot -> inScript(slot.equals("fighter") ? fighter : importMap()));
        return Bundle.Entry.script("index.html", html.getBytes(UTF_8));
    }

    /** A module at a data URL has no folder, so the modules import each other by bare names. */
    private static JsonObject importMap() {
        JsonObject imports = JsonObject.block();
        for (String module : PhaserExport.MODULES) {
            String code = FileContents.resourceText("export/phaser/" + module).replace("from './", "from '");
            imports.put(module, dataUrl("text/javascript", code.getBytes(UTF_8)));
        }
        return JsonObject.block().put("imports", imports);
    }

    private static String dataUrl(String type, byte[] content) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(content);
    }

    /** With every less-than sign escaped, no name can end the script element or open a comment in it. */
    private static String inScript(JsonObject json) {
        return json.text().strip().replace("<", "\\u003c");
    }
}
