package org.gemcade.online.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Duration;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** The protocol's fixed numbers, and its messages as JSON. Lengths count Unicode code points. */
public final class Protocol {
    /** Rises with every change that an older client could misread. */
    public static final int VERSION = 1;

    /**
     * Rises when messages are added, which older clients skip. Release 0.1.0 counts as 0.
     *
     * @since 0.2.0
     */
    public static final int REVISION = 1;

    /**
     * What stands between a server's address and the code in an invitation's link.
     *
     * @since 0.2.0
     */
    public static final String JOIN = "#join=";

    public static final int DEFAULT_PORT = 7425;
    public static final String PATH = "/play";
    public static final int SEATS = 4;

    public static final int MAX_REQUEST_BYTES = 4096;
    public static final int MAX_NAME_LENGTH = 20;
    public static final int MAX_ROOM_NAME_LENGTH = 30;
    public static final int MAX_CHAT_LENGTH = 200;
    public static final int MAX_EMAIL_LENGTH = 254;
    public static final int MIN_PASSWORD_LENGTH = 8;
    public static final int MAX_PASSWORD_LENGTH = 128;

    /** How long either side waits for a sign of life. The server pings four times as often. */
    public static final Duration SILENCE = Duration.ofSeconds(20);

    /** The WebSocket close code for a connection whose player signed in on another. */
    public static final int CLOSE_REPLACED = 4000;

    private static final JsonMapper JSON = JsonMapper.builder()
            .addMixIn(Request.class, Typed.class)
            .addMixIn(Notice.class, Typed.class)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .build();
    private static final ObjectReader REQUESTS = JSON.readerFor(Request.class);
    private static final ObjectReader NOTICES = JSON.readerFor(Notice.class);
    private static final ObjectWriter WRITER = JSON.writer();

    /** Kept off the messages themselves, which a browser uses without Jackson. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
    private interface Typed {}

    private Protocol() {}

    /** Returns a message, or any part of one, as JSON. */
    public static String write(Object message) {
        return WRITER.writeValueAsString(message);
    }

    /** Reads a client's message, or returns empty if the text is none. */
    public static Optional<Request> readRequest(String text) {
        return Protocol.<Request>read(REQUESTS, text)
                .filter(request -> !(request instanceof Request.Move move
                        && move.direction().isDiagonal()));
    }

    /** Reads a server's message, or returns empty if the text is none that this version knows. */
    public static Optional<Notice> readNotice(String text) {
        return read(NOTICES, text);
    }

    private static <T> Optional<T> read(ObjectReader reader, String text) {
        try {
            return Optional.ofNullable(reader.readValue(text));
        } catch (JacksonException malformed) {
            return Optional.empty();
        }
    }
}
