package org.gemcade.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.Game;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.GemGame;
import org.gemcade.games.gems.level.Level;
import org.teavm.jso.dom.html.HTMLElement;

/** What a page wrote to describe a game: its id, the attributes that are options of that game, and where its levels are. */
record Markup(String id, Map<String, String> options, Source source) {
    private static final String LEVEL = "level";
    private static final Text TAG_IN_LEVEL = Text.of("error.tag");

    /**
     * Where the gem game's levels come from: the first of pack, code and text that is not empty, or else the campaign.
     *
     * @param tagged whether there are tags in the text
     * @param garbled whether one of them is none that HTML knows
     */
    record Source(String pack, String code, String text, boolean tagged, boolean garbled) {
        static final Source BUILT_IN = new Source("", "", "", false, false);

        /** Reads the text. Rows that a tag has swallowed may leave a good level, but not the one that was meant. */
        Level level() {
            if (garbled) {
                throw new FormatException(TAG_IN_LEVEL);
            }
            try {
                return Level.parse(text);
            } catch (FormatException refused) {
                throw tagged ? new FormatException(TAG_IN_LEVEL) : refused;
            }
        }
    }

    static Markup of(HTMLElement element, List<Game> games) {
        String id = element.hasAttribute("game")
                ? Attributes.text(element, "game")
                : games.get(0).id();
        Map<String, String> options = new HashMap<>();
        Source source = Source.BUILT_IN;
        for (Game game : games) {
            if (game.id().equalsIgnoreCase(id)) {
                game.currentSetup().options().stream()
                        .flatMap(option -> option.details().spellings().stream())
                        .filter(element::hasAttribute)
                        .forEach(name -> options.put(name, Attributes.text(element, name)));
                source = game instanceof GemGame ? sourceIn(element) : source;
            }
        }
        return new Markup(id, options, source);
    }

    private static Source sourceIn(HTMLElement element) {
        return new Source(
                Attributes.text(element, "pack"),
                Attributes.text(element, "code"),
                element.getTextContent().strip(),
                element.querySelector(":not(pre, code, script)") != null,
                Dom.holdsUnknownTag(element));
    }

    /** Tells whether this asks for a level of the game that another describes. */
    boolean isLevelOf(Markup other, int level) {
        Map<String, String> mine = new HashMap<>(options);
        Map<String, String> others = new HashMap<>(other.options);
        others.remove(LEVEL);
        return String.valueOf(level).equals(mine.remove(LEVEL))
                && mine.equals(others)
                && id.equals(other.id)
                && source.equals(other.source);
    }
}
