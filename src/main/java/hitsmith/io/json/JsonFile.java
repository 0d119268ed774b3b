package hitsmith.io.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Parses a JSON file. Its size has no limit, so that whatever Hitsmith writes, it can read. */
public final class JsonFile {
    private static final int MOST_DEPTH = 64;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MOST_DEPTH)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    @FunctionalInterface
    private interface Reading {
        JsonNode from(JsonParser parser) throws IOException;
    }

    /** A mapper loads three hundred classes, which most commands can do without. */
    private static final class Converter {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    private JsonFile() {}

    public static JsonValue read(Path file) {
        return read(file, JsonFile::tree);
    }

    /** Reads one top-level object as a list, so that its keys may repeat. Each item gets its key as a member. */
    public static JsonValue readListing(Path file, String object, String member) {
        return read(file, parser -> {
            if (!parser.isExpectedStartObjectToken()) {
                return tree(parser);
            }
            ObjectNode top = NODES.objectNode();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_OBJECT && key.equals(object)) {
                    ArrayNode items = top.putArray(key);
                    parser.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
                    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                        parser.nextToken();
                        JsonNode item = tree(parser);
                        items.add(item instanceof ObjectNode members ? members.put(member, name) : item);
                    }
                } else {
                    top.set(key, tree(parser));
                }
            }
            return top;
        });
    }

    /** JSON that is kept inside another file. */
    public static JsonValue read(Path file, byte[] json) {
        try (JsonParser parser = PARSERS.createParser(json)) {
            return new JsonValue(file, parse(file, parser, JsonFile::tree));
        } catch (IOException damaged) {
            throw FileProblem.of(file, "read", damaged);
        }
    }

    /** Maps, lists, text and numbers from a file of another syntax, so that they are read and refused as JSON is. */
    public static JsonValue of(Path file, Object content) {
        return new JsonValue(file, Converter.MAPPER.valueToTree(content));
    }

    /** The keys at the top, with their lists and objects left empty. It takes no memory, however long the file. */
    public static JsonValue outline(Path file) {
        return read(file, parser -> {
            if (!parser.isExpectedStartObjectToken()) {
                return hollow(parser);
            }
            // An atlas may repeat its keys, and any other file is read again whole.
            parser.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            ObjectNode top = NODES.objectNode();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                top.set(key, hollow(parser));
            }
            return top;
        });
    }

    private static JsonNode tree(JsonParser parser) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(key, tree(parser));
                }
                return object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(parser));
                }
                return array;
            }
            default -> {
                return scalar(parser);
            }
        }
    }

    private static JsonNode scalar(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.INT
                        ? NODES.numberNode(parser.getIntValue())
                        : NODES.numberNode(parser.getBigIntegerValue());
            default -> NODES.nullNode();
        };
    }

    private static JsonNode hollow(JsonParser parser) throws IOException {
        if (parser.currentToken().isScalarValue()) {
            return tree(parser);
        }
        return parser.skipChildren().hasToken(JsonToken.END_ARRAY) ? NODES.arrayNode() : NODES.objectNode();
    }

    private static JsonValue read(Path file, Reading reading) {
        try {
            FileContents.size(file);
            try (InputStream in = Files.newInputStream(file);
                    JsonParser parser = PARSERS.createParser(in)) {
                return new JsonValue(file, parse(file, parser, reading));
            }
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        }
    }

    private static JsonNode parse(Path file, JsonParser parser, Reading reading) throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw new JsonParseException(parser, "there is no JSON here");
            }
            JsonNode root = reading.from(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more text after the JSON ends");
            }
            return root;
        } catch (JsonProcessingException malformed) {
            FileContents.refuseMergeConflict(file);
            JsonLocation at = parser.currentLocation();
            throw new FileProblem(file, "line " + at.getLineNr() + ", column " + at.getColumnNr(), plain(malformed));
        }
    }

    private static String plain(JsonProcessingException malformed) {
        String message = String.valueOf(malformed.getOriginalMessage());
        if (message.contains("end-of-input")) {
            return "the file is cut off";
        }
        if (message.contains("nesting depth")) {
            return "it is nested more than " + MOST_DEPTH + " deep";
        }
        if (message.contains("Invalid UTF-8")) {
            return "this is not UTF-8 text. Retype the character here, or save the file as UTF-8";
        }
        return "not valid JSON: " + message.replaceAll("(?s)\\s*(\\(for |\\(start marker|, from `|: enable `).*", "");
    }
}
