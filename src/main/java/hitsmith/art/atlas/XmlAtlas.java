package hitsmith.art.atlas;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.format.ArtFile;
import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.InputProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.MissingResourceException;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Starling's and Sparrow's XML, and TexturePacker's generic XML. Nothing that the XML refers to is ever fetched. */
public final class XmlAtlas implements AtlasFormat {
    @Override
    public String title() {
        return "Starling, Sparrow or generic XML";
    }

    @Override
    public List<String> extensions() {
        return List.of("xml");
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        return file.mentions("<TextureAtlas");
    }

    @Override
    public Atlas parse(ArtFile source) {
        Path file = source.path();
        byte[] bytes = source.bytes();
        FileContents.refuseMergeConflict(file);
        // Some exporters leave a blank line before the declaration, which XML forbids.
        int start = 0;
        while (start < bytes.length && Character.isWhitespace(bytes[start])) {
            start++;
        }
        Regions found = new Regions(file);
        try {
            SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", found);
            parser.parse(new ByteArrayInputStream(bytes, start, bytes.length - start), found);
        } catch (SAXException | IOException | MissingResourceException malformed) {
            int line = malformed instanceof SAXParseException at ? at.getLineNumber() : found.line();
            throw new FileProblem(file, "line " + Math.max(1, line), "not valid XML: " + malformed.getMessage());
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
        if (found.regions.isEmpty()) {
            throw new FileProblem(file, "there is no SubTexture or sprite in it, so it is not an atlas");
        }
        if (found.polygons) {
            AtlasRegion.requireApart(found.regions);
        }
        return Atlas.of(file, found.regions).withByCorner(found.sparrow);
    }

    private static final class Regions extends DefaultHandler2 {
        final List<AtlasRegion> regions = new ArrayList<>();
        private final Path file;
        private @Nullable Locator place;

        private String page = "";
        boolean sparrow;
        boolean polygons;

        Regions(Path file) {
            this.file = file;
        }

        int line() {
            return place == null ? 1 : place.getLineNumber();
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            place = locator;
        }

        @Override
        public InputSource resolveEntity(String name, String publicId, String base, String systemId) {
            return new InputSource(new StringReader(""));
        }

        @Override
        public void internalEntityDecl(String name, String value) throws SAXException {
            throw new SAXException("it declares the entity '" + name + "', and an atlas has none");
        }

        @Override
        public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {
            internalEntityDecl(name, systemId);
        }

        @Override
        public void startElement(String space, String local, String name, Attributes xml) {
            if (name.equals("TextureAtlas")) {
                page = text(xml, "imagePath");
            } else if (name.equals("SubTexture")) {
                regions.add(FileProblem.blaming(file, () -> "line " + line(), () -> subTexture(xml, page)));
                sparrow = true;
            } else if (name.equals("sprite")) {
                regions.add(FileProblem.blaming(file, () -> "line " + line(), () -> sprite(xml, page)));
            }
            polygons |= name.equals("triangles");
        }
    }

    private static AtlasRegion subTexture(Attributes xml, String page) {
        // Sparrow v1 has w and h.
        int width = number(xml, "width", number(xml, "w", 0));
        int height = number(xml, "height", number(xml, "h", 0));
        int frameWidth = number(xml, "frameWidth", 0);
        int frameHeight = number(xml, "frameHeight", 0);
        if (width == 0 || height == 0) {
            return AtlasRegion.blank(text(xml, "name"), page, frameWidth, frameHeight);
        }
        Rect stored = Rect.given(number(xml, "x", 0), number(xml, "y", 0), width, height);
        boolean turned = flag(xml, "rotated");
        Rect frame = frameWidth > 0 && frameHeight > 0
                ? Rect.given(number(xml, "frameX", 0), number(xml, "frameY", 0), frameWidth, frameHeight)
                : Rect.given(0, 0, turned ? height : width, turned ? width : height);
        Point pivot = new Point(number(xml, "pivotX", 0), number(xml, "pivotY", 0));
        return AtlasRegion.of(text(xml, "name"), page, stored, turned, frame)
                .withPivot(pivot.equals(Point.ZERO) ? null : pivot)
                .withFlipX(flag(xml, "flipX"))
                .withFlipY(flag(xml, "flipY"));
    }

    /** Its size is the one on the image, and its pivot is a share of the untrimmed frame. */
    private static AtlasRegion sprite(Attributes xml, String page) {
        Rect stored = Rect.given(number(xml, "x", 0), number(xml, "y", 0), number(xml, "w", 0), number(xml, "h", 0));
        boolean turned = text(xml, "r").equals("y");
        Rect frame = Rect.given(
                -number(xml, "oX", 0),
                -number(xml, "oY", 0),
                number(xml, "oW", turned ? stored.h() : stored.w()),
                number(xml, "oH", turned ? stored.w() : stored.h()));
        double x = decimal(xml, "pX", 0.5);
        double y = decimal(xml, "pY", 0.5);
        return AtlasRegion.of(text(xml, "n"), page, stored, turned, frame)
                .withPivot(AtlasRegion.chosen(x, y) ? AtlasRegion.share(frame, x, y) : null);
    }

    private static boolean flag(Attributes xml, String name) {
        return text(xml, name).strip().matches("(?i)true|1");
    }

    private static String text(Attributes xml, String name) {
        return requireNonNullElse(xml.getValue(name), "");
    }

    private static int number(Attributes xml, String name, int absent) {
        return (int) Math.round(decimal(xml, name, absent));
    }

    private static double decimal(Attributes xml, String name, double absent) {
        String text = text(xml, name).strip();
        if (!text.matches("(-?\\d{1,8}(\\.\\d+)?)?")) {
            throw new InputProblem(name + " must be a number, not '" + text + "'");
        }
        return text.isEmpty() ? absent : Double.parseDouble(text);
    }
}
