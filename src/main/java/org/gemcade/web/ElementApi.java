package org.gemcade.web;

import org.gemcade.web.online.LobbyApi;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** What a page and the browser may ask of an element. TeaVM keeps these names. */
interface ElementApi extends JSObject {
    void connectedCallback();

    void disconnectedCallback();

    void start();

    void pause();

    void restart();

    /** Shows the start of the level that follows a win, and tells whether there is one. */
    boolean next();

    boolean hasNext();

    /** Tells whether a share code's level or a pack is on its way. */
    boolean loading();

    /** Returns the round under way as text, or null. */
    @Nullable
    String savedRound();

    /** Resumes a round, paused, and throws for text that is none of this game's. */
    void takeSavedRound(String text);

    /** Tells whether an attribute that is a yes or no says yes. */
    boolean isOn(String attribute);

    /** Notes that a script has set the level. */
    void chooseLevel();

    /** Taps a control by its name, for a page's own buttons. */
    void press(String control);

    /** Makes the lobby of a server's page, whose races show here. */
    LobbyApi lobby(LobbyApi.Page page);

    String phase();

    int score();

    /** Returns the number of the gem level, or 0 in another game. */
    int level();

    /** Returns the progress as text. */
    String progress();

    /** Takes progress as text, and throws for text that is none. */
    void takeProgress(String text);

    /** Returns the number of the gem level where the player left off, or 0 in another game. */
    int leftOff();

    /** Returns the key under which rounds of this game compare, or null if they do not rank. */
    @Nullable
    String table();

    /** Returns why there is no game, or null if there is one. */
    @Nullable
    String error();
}
