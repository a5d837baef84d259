package karst.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import karst.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/// Tests [JsonComments].
class JsonCommentsTest {
    private static final String DOCUMENT = """
        // Header
        {
          "url": "http://a/*b*/", // Trailing
          "objects": [
            // The rat
            {
              "id": 1,
              "x": 8 // Near the door
            },
            /* The bat */
            {
              "id": 2
            }
          ]
          // Closing
        }
        """;

    @Test
    void commentsFollowTheirValuesAndOutliveRemovedOnes() {
        Json json = parseJson(DOCUMENT);
        Json editedJson = json.withMember(
                "objects",
                List.of(Json.ofMembers("id", 3), json.getList("objects").getLast()));
        assertThat(formatWithComments(DOCUMENT, editedJson)).isEqualTo("""
            // Header
            {
              "url": "http://a/*b*/", // Trailing
              "objects": [
                {
                  "id": 3
                },
                /* The bat */
                {
                  "id": 2
                }
                // The rat
                // Near the door
              ]
              // Closing
            }
            """);
    }

    @Test
    void readsOtherEncodingsAndLineEndings() {
        for (byte[] bytes : List.of(
                DOCUMENT.getBytes(UTF_8),
                DOCUMENT.getBytes(UTF_16),
                ("\uFEFF" + DOCUMENT.replace("\n", "\r\n")).getBytes(UTF_8))) {
            assertThat(JsonComments.parse("map", bytes).formatDocument(parseJson(DOCUMENT)))
                    .asString(UTF_8)
                    .isEqualTo(DOCUMENT);
        }
    }

    @Property(tries = 300, seed = "1")
    void commentsBetweenAnyTokensSurviveRepeatedSaving(@ForAll long seed) {
        Dice random = new Dice(seed);
        String tokens = "{ 'width' : 2 , 'data' : [ 1 , 2 , 3 , 4 , ] , 'e' : { } , 'f' : [ ] , "
                + "'list' : [ 's\\'//' , { 'name' : 'a' } , { 'name' : 'a' } , [ -1.5 , null ] ] , } ";
        StringBuilder text = new StringBuilder();
        List<String> comments = new ArrayList<>();
        for (String token : tokens.replace('\'', '"').split(" ", -1)) {
            for (int i = random.pickElement(List.of(0, 0, 1, 2)); i > 0; i--) {
                String comment = random.pickElement(List.of("// é%d\" }", "/* %d] */", "/* %d\n // */"))
                        .replace("%d", "<" + comments.size() + ">");
                comments.add(comment);
                text.append(comment).append(comment.startsWith("//") ? "\n" : "");
            }
            text.append(token).append(random.pickElement(List.of("", " ", "\n")));
        }
        Json json = parseJson(text.toString());
        String savedText = formatWithComments(text.toString(), json);
        assertThat(parseJson(savedText)).hasToString(json.toString());
        assertThat(formatWithComments(savedText, json)).isEqualTo(savedText);
        String emptiedText = formatWithComments(savedText, Json.ofMembers());
        assertThat(parseJson(emptiedText)).hasToString("{}");
        for (String comment : comments) {
            assertThat(savedText).containsOnlyOnce(comment);
            assertThat(emptiedText).containsOnlyOnce(comment);
        }
    }

    private static Json parseJson(String text) {
        return Json.parse("map", text.getBytes(UTF_8));
    }

    private static String formatWithComments(String commentedText, Json json) {
        return new String(
                JsonComments.parse("map", commentedText.getBytes(UTF_8)).formatDocument(json), UTF_8);
    }
}
