package org.gemcade.games.gems.level;

import java.util.List;
import java.util.Optional;
import org.gemcade.engine.Cell;
import org.gemcade.engine.draw.Text;
import org.gemcade.games.gems.tile.Spikes;

/** Notices the {@code S} by which mazes mark their start, and which a level reads as spikes. */
final class MazeStart {
    private MazeStart() {}

    /** Warns of a lone S in rows, as they were typed, that mark no start and are not simply in capitals. */
    static Optional<Level.Warning> warning(List<String> typed, Legend legend) {
        String all = String.join("", typed);
        // A small s is taken for a start only beside a single goal.
        char sign =
                all.indexOf('S') < 0 && all.indexOf('g') == all.lastIndexOf('g') && all.indexOf('g') >= 0 ? 's' : 'S';
        int at = all.indexOf(sign);
        boolean isLone = at >= 0 && at == all.lastIndexOf(sign);
        boolean hasStart = all.chars().anyMatch(letter -> Legend.clean((char) letter) == Legend.START);
        if (!isLone || hasStart || isInCapitals(all) || !(legend.kind('S').orElse(null) instanceof Spikes)) {
            return Optional.empty();
        }
        int width = typed.get(0).length();
        Cell cell = new Cell(at % width, at / width);
        return Optional.of(new Level.Warning(
                Text.of("error.mazeStart", sign, cell.text()),
                Text.of("gems.notice.mazeStart", cell.y() + 1, cell.x() + 1)));
    }

    /** A start and a goal alone, among signs, do not make a file one in capitals. */
    private static boolean isInCapitals(String letters) {
        return letters.chars().noneMatch(Character::isLowerCase)
                && letters.chars().filter(Character::isUpperCase).count() > "SG".length();
    }
}
