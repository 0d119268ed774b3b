package hitsmith.model;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.property.Encoding;
import hitsmith.property.Merge;
import hitsmith.property.ValueType;

/** A review mark as a project file holds it. */
final class ReviewType implements ValueType<Review> {
    @Override
    public JsonObject write(Review review, Encoding encoding) {
        Integer sure = review.sure() == 0 ? null : review.sure();
        if (review instanceof Review.RivalStart rival) {
            return JsonObject.line().put("rivalStart", rival.frame()).putUnlessEmpty("sure", sure);
        }
        if (review instanceof Review.Unsure unsure) {
            return JsonObject.line().put("doubt", unsure.doubt()).putUnlessEmpty("sure", sure);
        }
        return review instanceof Review.Note note
                ? JsonObject.line().put("note", note.text())
                : JsonObject.line().put("art", review);
    }

    @Override
    public Review read(JsonValue json, Encoding encoding) {
        if (json.get("art").present()) {
            return json.get("art").choice(Review.ArtChange.class);
        }
        if (json.get("doubt").present()) {
            return new Review.Unsure(
                    json.get("doubt").choice(Review.Doubt.class),
                    json.get("sure").whole(0));
        }
        return json.get("rivalStart").present()
                ? new Review.RivalStart(
                        json.get("rivalStart").whole(), json.get("sure").whole(0))
                : new Review.Note(json.get("note").text());
    }

    @Override
    public JsonObject schema() {
        return JsonObject.line().put("type", "object");
    }

    /** Only a person's own notes are worth a conflict. */
    @Override
    public Review merged(Merge<Review> merge) {
        if (!(merge.theirs() instanceof Review.Note)) {
            return merge.ours();
        }
        return merge.ours() instanceof Review.Note
                ? merge.conflict(merge.ours().describe(), merge.theirs().describe())
                : merge.theirs();
    }
}
