package org.gemcade.online.server.guard;

import static org.gemcade.online.protocol.Sentences.english;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;

/** Cleans what players type, or throws a {@link Refusal} that states the rule. */
public final class TextRules {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    /** Controls, half characters, and invisible marks but for the joiners and tags that scripts and emoji need. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\x{200C}\\x{200D}\\x{E0020}-\\x{E007F}]]");

    private static final String WORD = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
    private static final Pattern EMAIL = Pattern.compile(WORD + "(\\." + WORD + ")*@[a-z0-9-]+(\\.[a-z0-9-]+)*");

    private TextRules() {}

    /** Returns a player's name. */
    public static String name(String typed) {
        return name(typed, "lobby.said.nameLength", "lobby.said.nameMisfit", Protocol.MAX_NAME_LENGTH);
    }

    /** Returns a room's name. */
    public static String roomName(String typed) {
        return name(typed, "lobby.said.roomNameLength", "lobby.said.roomNameMisfit", Protocol.MAX_ROOM_NAME_LENGTH);
    }

    /** Returns a line of chat. */
    public static String chat(String typed) {
        String line = line(typed, "lobby.said.chatLength", Protocol.MAX_CHAT_LENGTH);
        if (UNPRINTABLE.matcher(line).find()) {
            throw new Refusal(Problem.INVALID, english("lobby.said.chatMisfit"));
        }
        return line;
    }

    /** Returns what names have in common that differ only in case, spaces, width or invisible marks. */
    public static String key(String name) {
        return Normalizer.normalize(NameAlphabet.visiblePart(name), Normalizer.Form.NFKC)
                .replace(" ", "")
                .toLowerCase(Locale.ROOT);
    }

    /** Returns an e-mail address in lower case. */
    public static String email(String typed) {
        String email = spaced(typed).toLowerCase(Locale.ROOT);
        if (email.length() > Protocol.MAX_EMAIL_LENGTH || !EMAIL.matcher(email).matches()) {
            throw new Refusal(Problem.INVALID, english("lobby.said.email"));
        }
        return email;
    }

    /** Returns a password that someone chooses, unchanged. */
    public static String newPassword(String typed) {
        if (length(typed) < Protocol.MIN_PASSWORD_LENGTH || length(typed) > Protocol.MAX_PASSWORD_LENGTH) {
            throw new Refusal(
                    Problem.INVALID,
                    english("lobby.said.passwordLength", Protocol.MIN_PASSWORD_LENGTH, Protocol.MAX_PASSWORD_LENGTH));
        }
        return typed;
    }

    /** Returns a mailed code without the spaces that copying brings along. */
    public static String code(String typed) {
        return key(spaced(typed));
    }

    private static String name(String typed, String lengthKey, String misfitKey, int maxLength) {
        String name = line(typed, lengthKey, maxLength);
        NameAlphabet.firstMisfit(name).ifPresent(index -> {
            String misfit = String.format(Locale.ROOT, "U+%04X", name.codePointAt(index));
            throw new Refusal(Problem.INVALID, english(misfitKey, name.codePointCount(0, index) + 1, misfit));
        });
        return name;
    }

    private static String line(String typed, String lengthKey, int maxLength) {
        String line = Normalizer.normalize(spaced(typed), Normalizer.Form.NFC);
        if (key(line).isEmpty() || length(line) > maxLength) {
            throw new Refusal(Problem.INVALID, english(lengthKey, maxLength));
        }
        return line;
    }

    private static String spaced(String typed) {
        return SPACES.matcher(typed).replaceAll(" ").strip();
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
