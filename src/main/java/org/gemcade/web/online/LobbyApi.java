package org.gemcade.web.online;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** What the page's script may ask of the lobby. TeaVM keeps these names. */
public interface LobbyApi extends JSObject {
    /** Hears why a request was refused. */
    @JSFunctor
    interface Complaint extends JSObject {
        void hear(String message);
    }

    /** What the lobby tells the page's script. */
    interface Page extends JSObject {
        /** Notes that the {@linkplain LobbyApi#view view} is another. */
        void changed();

        /** Returns the text of the lobby's English bundle. */
        String english();

        /** Returns a key's phrase in the page's language. */
        String phrase(String key);

        void heard(JSObject notice);

        void refused(String message);

        void closed(String cause, String message);

        boolean confirm(String question);

        void showRace(boolean isShown);

        void clearChat(JSObject unmuting);

        void appendChat(JSObject line);
    }

    /** Connects with a kept token, or an empty one. */
    void connect(String token);

    void reconnect();

    /** Sends a request, written as in the protocol, and tells whether there is an answer to wait for. */
    boolean send(JSObject request, Complaint refused);

    void invite();

    void join(String code);

    boolean claim(String key, Complaint refused);

    void dismissResult();

    /** Returns the queue, the room and the applicants, in words and offers. */
    JSObject view();
}
