package org.gemcade.engine.art;

/** Where a line may break: at a space, and between Chinese or Japanese characters as the kinsoku rules allow. */
final class LineBreaks {
    private static final String NEVER_FIRST =
            ",.:;!?%)]}…‥’”»、。，．：；！？％・）］｝〕〉》」』】〙〗〟｡｣､･ーｰ〜～々〻ゝゞヽヾ゛゜" + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ";
    private static final String NEVER_LAST = "([{‘“«（［｛〔〈《「『【〘〖〝｢";
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    /** First and last code points: radicals, kana and ideographs; compatibility ideographs; full width; planes 2 and 3. */
    private static final int[] UNSPACED = {0x2E80, 0x9FFF, 0xF900, 0xFAFF, 0xFF00, 0xFFEF, 0x20000, 0x3FFFF};

    /** A run of these is one borrowed word. */
    private static final int[] KATAKANA = {0x30A1, 0x30FA, 0x30FC, 0x30FC};

    /** First and last code points of what belongs to the character before: accents, voicing marks, variants, skin tones. */
    private static final int[] COMBINING = {
        0x0300, 0x036F, 0x3099, 0x309A, 0xFE00, 0xFE0F, 0xFF9E, 0xFF9F, 0x1F3FB, 0x1F3FF, 0xE0100, 0xE01EF
    };

    private LineBreaks() {}

    /** Tells whether a new line may well start at an index between two code points. */
    static boolean isOpportunity(String words, int at) {
        int before = words.codePointBefore(at);
        int after = words.codePointAt(at);
        return after != ' '
                && (before == ' ' || isAmong(UNSPACED, before) || isAmong(UNSPACED, after))
                && !(isAmong(KATAKANA, before) && isAmong(KATAKANA, after))
                && !isForbidden(words, at);
    }

    /** Tells whether a new line must not start at an index, even within a word that is too wide. */
    static boolean isForbidden(String words, int at) {
        int before = words.codePointBefore(at);
        int after = words.codePointAt(at);
        return NEVER_FIRST.indexOf(after) >= 0
                || NEVER_LAST.indexOf(before) >= 0
                || isAmong(COMBINING, after)
                || before == ZERO_WIDTH_JOINER
                || after == ZERO_WIDTH_JOINER;
    }

    private static boolean isAmong(int[] ranges, int codePoint) {
        for (int i = 0; i < ranges.length; i += 2) {
            if (codePoint >= ranges[i] && codePoint <= ranges[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
