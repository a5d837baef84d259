package karst.math;

import java.math.BigInteger;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import karst.files.BadInput;

/// The seed of a run: any integer or text. Case, surrounding whitespace, Unicode composition and an integer's leading
/// zeros are ignored.
///
/// @param text the seed in canonical form
public record Seed(String text) {
    /// The maximum length of a seed in UTF-16 code units, before and after canonicalization. Case folding can triple
    /// the length, so any text of 1000 code units is valid.
    public static final int MAX_LENGTH = 3000;

    private static final String DAILY_KEYWORD = "daily";

    /// Matches a variation selector or a tag, which can change the appearance of the preceding emoji or ideograph.
    private static final String GLYPH_MODIFIER = "[\\uFE00-\\uFE0F\\x{E0020}-\\x{E01EF}]";

    /// Matches whitespace, a control or format character, the grapheme joiner or a Hangul filler.
    private static final String INVISIBLE_CHARACTER =
            "[\\p{Z}\\p{Cc}\\p{Cf}\\u034F\\u115F\\u1160\\u3164\\uFFA0&&[^\\x{E0020}-\\x{E007F}]]";

    private static final Pattern SURROUNDING_INVISIBLE_CHARACTERS =
            Pattern.compile("(?:^|(?<=\\p{ASCII})(?=[" + INVISIBLE_CHARACTER + GLYPH_MODIFIER + "]++\\z))["
                    + INVISIBLE_CHARACTER + GLYPH_MODIFIER + "]++|" + INVISIBLE_CHARACTER + "++\\z");
    private static final Pattern SURROUNDING_WHITESPACE = Pattern.compile("^[\\s\\p{Z}\\uFEFF]+|[\\s\\p{Z}\\uFEFF]+$");
    private static final Pattern CANONICAL_POSITIVE_INTEGER = Pattern.compile("[1-9][0-9]*");
    private static final Pattern SIGNED_INTEGER = Pattern.compile("[+-]?[0-9]+");

    /// Converts `text` to canonical form.
    ///
    /// @throws BadInput if `text` is blank, is longer than [#MAX_LENGTH], or contains U+FFFD
    public Seed {
        requireValidLength(text);
        if (text.indexOf('\uFFFD') >= 0) {
            throw new BadInput(
                    BadInput.quote(text) + " contains characters that could not be decoded. Use a UTF-8 terminal.");
        }
        text = requireValidLength(canonicalizeText(text));
        if (text.isEmpty()) {
            throw new BadInput("the seed is empty. Specify an integer or text, such as 42 or mossy.");
        }
    }

    /// Returns the seed for the user input `text`, in which `daily` means the current UTC date. Surrounding invisible
    /// characters, such as a pasted zero-width space, are ignored. The constructor keeps them, because they are
    /// part of the seeds of some stored runs.
    ///
    /// @throws BadInput if the remaining text is not a valid seed
    public static Seed fromUserInput(String text) {
        Seed seed = new Seed(stripInvisibleCharacters(requireValidLength(text)));
        return seed.text.equals(DAILY_KEYWORD)
                ? new Seed(LocalDate.now(ZoneOffset.UTC).toString())
                : seed;
    }

    /// Returns the seed whose text is `number` in decimal.
    public static Seed of(long number) {
        return new Seed(Long.toString(number));
    }

    /// Returns a random nine-digit seed, which is short enough to share.
    public static Seed createRandom() {
        return of(ThreadLocalRandom.current().nextInt(100_000_000, 1_000_000_000));
    }

    /// Returns the key of the random stream `streamName`. Streams with different names are independent.
    public long deriveKey(String streamName) {
        return Hash.of(Hash.of(0, text), streamName);
    }

    /// Returns whether [#fromUserInput] returns this seed for its own text.
    public boolean isTypeable() {
        return !text.equals(DAILY_KEYWORD) && stripInvisibleCharacters(text).equals(text);
    }

    /// Returns the text truncated to 24 code points for display.
    public String toDisplayText() {
        int maxCodePoints = 24;
        return text.codePointCount(0, text.length()) <= maxCodePoints
                ? text
                : text.substring(0, text.offsetByCodePoints(0, maxCodePoints - 1)) + "…";
    }

    @Override
    public String toString() {
        return text;
    }

    private static String requireValidLength(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInput(BadInput.quote(text) + " exceeds the seed length limit of " + MAX_LENGTH
                    + " characters after case folding. Specify a shorter seed.");
        }
        return text;
    }

    private static String stripInvisibleCharacters(String text) {
        return SURROUNDING_INVISIBLE_CHARACTERS.matcher(text).replaceAll("");
    }

    private static String canonicalizeText(String input) {
        if (CANONICAL_POSITIVE_INTEGER.matcher(input).matches()) {
            return input;
        }
        String text = SURROUNDING_WHITESPACE.matcher(input).replaceAll("");
        if (SIGNED_INTEGER.matcher(text).matches()) {
            return new BigInteger(text).toString();
        }
        // The round trip through uppercase unifies letters with two lowercase forms, such as sharp s and final sigma.
        String folded = Normalizer.normalize(text, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        return Normalizer.normalize(folded, Normalizer.Form.NFC);
    }
}
