package org.gemcade.games.gems.level;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.Internal;
import org.gemcade.engine.draw.Text;

/**
 * The place in which a level is set. It has no say in the rules.
 *
 * @hidden
 */
@Internal
public enum Look {
    CELLAR,
    GLACIER,
    HARBOUR,
    GARDEN,
    FOUNDRY,
    STARFALL;

    /** Returns its name in a level file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns its name for players. */
    public Text title() {
        return Text.of("gems.look." + key());
    }

    static List<String> keys() {
        return Stream.of(values()).map(Look::key).collect(Collectors.toList());
    }
}
