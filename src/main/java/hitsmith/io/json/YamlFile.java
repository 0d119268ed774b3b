package hitsmith.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;

/** Parses a YAML file into the same values as JSON. */
public final class YamlFile {
    private static final ObjectMapper MAPPER = mapper();
    /** Too short to be a guid, and with no leading zero. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,19})(\\.\\d{0,20})?([eE][-+]\\d{1,3})?");

    private YamlFile() {}

    private static ObjectMapper mapper() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit((int) FileContents.MOST_BYTES);
        return new ObjectMapper(YAMLFactory.builder().loaderOptions(options).build());
    }

    /** Every scalar that is not plainly a number stays text, so that a name such as {@code on} and a guid such as {@code 12e34} are read as they were written. */
    public static JsonValue read(Path file) {
        return parse(file, FileContents.bytes(file));
    }

    /** One object of a Unity file. {@code body} has one key, which is its class. */
    public record Document(String id, JsonValue body) {}

    /** The objects of a Unity file, each of which starts with a line such as {@code --- !u!1 &100}. */
    public static List<Document> documents(Path file) {
        String[] texts = new String(FileContents.bytes(file), UTF_8).split("(?m)^--- !u!\\d+ &", -1);
        return Stream.of(texts)
                .skip(1)
                .map(text -> text.split("\\R", 2))
                .map(parts -> new Document(
                        parts[0].strip().split(" ", 2)[0],
                        parse(file, (parts.length > 1 ? parts[1] : "").getBytes(UTF_8))))
                .toList();
    }

    private static JsonNode tree(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            ObjectNode object = MAPPER.createObjectNode();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                parser.nextToken();
                object.set(key, tree(parser));
            }
            return object;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            ArrayNode array = MAPPER.createArrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(tree(parser));
            }
            return array;
        }
        if (parser.currentToken() == null
                || (parser.currentToken() == JsonToken.VALUE_NULL
                        && parser.getText().isEmpty())) {
            return NullNode.getInstance();
        }
        String text = parser.getText();
        return (parser.currentToken().isNumeric() && NUMBER.matcher(text).matches())
                ? (text.matches("-?\\d+")
                        ? BigIntegerNode.valueOf(new BigInteger(text))
                        : DoubleNode.valueOf(Double.parseDouble(text)))
                : TextNode.valueOf(text);
    }

    private static JsonValue parse(Path file, byte[] yaml) {
        try (JsonParser parser = MAPPER.createParser(yaml)) {
            parser.nextToken();
            return new JsonValue(file, tree(parser));
        } catch (JsonProcessingException malformed) {
            FileContents.refuseMergeConflict(file);
            JsonLocation at = malformed.getLocation();
            throw new FileProblem(
                    file,
                    at == null ? "" : "line " + at.getLineNr(),
                    "not valid YAML: "
                            + malformed.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        }
    }
}
