package org.gemcade.engine.theme;

import static java.util.Map.entry;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gemcade.engine.draw.Sprite;
import org.gemcade.engine.draw.Theme;
import org.gemcade.engine.io.SvgSheet;
import org.jspecify.annotations.Nullable;

/** Finds what a theme shows for each sprite, once. Art that is not built in is left alone. */
final class ThemedArt {
    /**
     * What is drawn in a sprite's place.
     *
     * @param ground what goes under it, since a host's wall may have holes
     * @param replaced whether it is the host's
     * @param trimming whether it is a part of the built-in art drawn before it, as pupils are
     * @param unmirrored whether it stands for every stance of a creature, and may be a logo
     */
    record Shown(Sprite sprite, @Nullable Sprite ground, boolean replaced, boolean trimming, boolean unmirrored) {}

    private static final String ICONS = "org.gemcade.engine.art.";
    private static final String GAMES = "org.gemcade.games.";
    private static final String EXTENSION = ".svg";

    /** Variants that follow their plain form when only that is replaced. */
    private static final Map<String, String> PLAIN_FORMS = Map.ofEntries(
            entry("gems.floor-2", "gems.floor"),
            entry("gems.wall-2", "gems.wall"),
            entry("gems.wall-front", "gems.wall"),
            entry("gems.wall-front-2", "gems.wall-front"),
            entry("gems.wall-outer", "gems.wall"),
            entry("gems.wall-outer-2", "gems.wall-2"),
            entry("gems.conveyor-still", "gems.conveyor"),
            entry("gems.crate-placed", "gems.crate"),
            entry("gems.plate-pressed", "gems.plate"),
            entry("gems.red-plate-pressed", "gems.red-plate"),
            entry("gems.green-plate-pressed", "gems.green-plate"),
            entry("gems.blue-plate-pressed", "gems.blue-plate"),
            entry("gems.turret-charged", "gems.turret"),
            entry("moles.head", "moles.mole"),
            entry("moles.mole-blink", "moles.mole"),
            entry("moles.mole-hit", "moles.mole"),
            entry("moles.mallet-down", "moles.mallet"));

    /** Additions that fit only the built-in art of their owner, and are left out when that is replaced. */
    private static final Map<String, String> OWNERS = Map.ofEntries(
            entry("gems.floor-decor", "gems.floor"),
            entry("gems.floor-decor-2", "gems.floor"),
            entry("gems.floor-decor-3", "gems.floor"),
            entry("gems.wall-edge", "gems.wall"),
            entry("gems.wall-edge-short", "gems.wall"),
            entry("gems.wall-outer-edge", "gems.wall"),
            entry("gems.wall-foot", "gems.wall"),
            entry("gems.wall-lamp", "gems.wall"),
            entry("gems.wall-light", "gems.wall"),
            entry("gems.conveyor-tread", "gems.conveyor"),
            entry("gems.turret-charge", "gems.turret"),
            entry("moles.paws", "moles.mole"));

    private static final Sprite NOTHING = Sprite.svg("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1 1\"/>");

    private final Theme theme;
    private final Map<String, Sprite> replacements;
    private final Map<Sprite, Shown> found = new HashMap<>();

    ThemedArt(Theme theme) {
        this.theme = theme;
        replacements = theme.art();
    }

    Shown of(Sprite sprite) {
        Shown shown = found.get(sprite);
        if (shown == null) {
            shown = find(sprite);
            // A game may make new SVG text for every frame.
            if (sprite.anchor().isPresent()) {
                found.put(sprite, shown);
            }
        }
        return shown;
    }

    /** A drawing in a sheet goes by its id, and failing that by the sheet's name, as the stances of a creature do. */
    private Shown find(Sprite sprite) {
        String file = SvgSheet.file(sprite.source());
        String fileName = nameOf(sprite, file).orElse("");
        Optional<String> id = fileName.isEmpty() ? Optional.empty() : SvgSheet.id(sprite.source());
        String name = id.flatMap(word -> nameOf(sprite, word + EXTENSION)).orElse(fileName);
        Sprite replacement = replacement(name);
        if (replacement != null) {
            String floor = id.isPresent() ? file + "#floor" : "floor.svg";
            Sprite ground = name.startsWith("gems.wall")
                    ? of(Sprite.resource(sprite.anchor().orElseThrow(), floor)).sprite()
                    : null;
            return new Shown(replacement, ground, true, false, false);
        }
        Sprite creature = replacements.get(fileName);
        if (creature != null) {
            return new Shown(creature, null, true, false, true);
        }
        if (replacements.containsKey(OWNERS.getOrDefault(name, ""))) {
            return new Shown(NOTHING, null, true, false, false);
        }
        Sprite recoloured = id.isPresent() && name.startsWith("gems.")
                ? Recolouring.applyToLook(name, sprite, theme)
                : Recolouring.apply(name, sprite, theme);
        return new Shown(recoloured, null, false, name.endsWith(".pupils"), false);
    }

    private @Nullable Sprite replacement(String name) {
        Sprite own = replacements.get(name);
        String plain = PLAIN_FORMS.get(name);
        return own != null || plain == null ? own : replacement(plain);
    }

    private static Optional<String> nameOf(Sprite sprite, String file) {
        String owner = sprite.anchor().map(anchor -> anchor.getName()).orElse("");
        int groupEnd = owner.indexOf('.', GAMES.length());
        boolean inGame = owner.startsWith(GAMES) && groupEnd >= 0;
        if (!file.endsWith(EXTENSION) || !(inGame || owner.startsWith(ICONS))) {
            return Optional.empty();
        }
        String group = inGame ? owner.substring(GAMES.length(), groupEnd) : "icons";
        return Optional.of(group + "." + file.substring(0, file.length() - EXTENSION.length()));
    }
}
