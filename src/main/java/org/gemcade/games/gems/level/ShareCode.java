package org.gemcade.games.gems.level;

import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gemcade.engine.Rng;
import org.gemcade.engine.draw.Text;
import org.gemcade.engine.io.BadValue;

/** Spells a recipe as {@code G1N-20x15-...}: version, difficulty, size, and the seed with a check digit. */
final class ShareCode {
    /** Crockford's base 32, which leaves out the letters that look like digits. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int DIGIT_BITS = 5;
    private static final int MAX_LENGTH = 200;
    private static final Map<String, Difficulty> DIFFICULTIES =
            Map.of("E", Difficulty.EASY, "N", Difficulty.NORMAL, "H", Difficulty.HARD);
    private static final Pattern NOISE = Pattern.compile("[\\s\\p{Z}\\p{Cf}\\p{Pi}\\p{Pf}\"'`\u201e]");
    private static final Pattern ANY_VERSION = Pattern.compile("G(\\d{1,4})[A-Z]-.*");
    private static final Pattern CODE =
            Pattern.compile("G\\d+([ENH])-(\\d{1,4})[X\u00d7](\\d{1,4})-([0-9A-TV-Z]{2,14})\\.?");

    private ShareCode() {}

    static String write(Recipe recipe) {
        StringBuilder seed = new StringBuilder();
        for (long rest = recipe.seed(); rest != 0 || seed.length() == 0; rest >>>= DIGIT_BITS) {
            seed.insert(0, DIGITS.charAt((int) (rest & (DIGITS.length() - 1))));
        }
        String code = "G" + recipe.version() + recipe.difficulty().name().charAt(0) + "-" + recipe.width() + "x"
                + recipe.height() + "-" + seed;
        return code + checkDigit(code);
    }

    static Recipe read(String text) {
        String code = text.length() > MAX_LENGTH
                ? ""
                : NOISE.matcher(text).replaceAll("").replaceAll("\\p{Pd}", "-").toUpperCase(Locale.ROOT);
        Matcher any = ANY_VERSION.matcher(code);
        int version = any.matches() ? Integer.parseInt(any.group(1)) : 1;
        if (version < 1 || version > Recipe.NEWEST_VERSION) {
            throw new BadValue(Text.of("error.newerCode", version, Recipe.NEWEST_VERSION));
        }
        Matcher parts = CODE.matcher(code);
        if (!parts.matches()) {
            throw new BadValue(Text.of("error.notCode", write(Recipe.daily(LocalDate.of(2027, 1, 1)))));
        }
        String digits = parts.group(4).replace('O', '0').replace('I', '1').replace('L', '1');
        long seed = 0;
        for (int i = 0; i < digits.length() - 1; i++) {
            seed = (seed << DIGIT_BITS) | DIGITS.indexOf(digits.charAt(i));
        }
        Recipe recipe = Recipe.of(seed)
                .withVersion(version)
                .withSize(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)))
                .withDifficulty(Objects.requireNonNull(DIFFICULTIES.get(parts.group(1))));
        if (!write(recipe).endsWith("-" + digits)) {
            throw new BadValue(Text.of("error.badCode"));
        }
        return recipe;
    }

    /** A slip would otherwise give another level without a word. */
    private static char checkDigit(String code) {
        return DIGITS.charAt(new Rng(code.hashCode()).nextInt(DIGITS.length()));
    }
}
