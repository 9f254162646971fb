package org.gemcade.app.editor.convert;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.engine.FormatException;
import org.gemcade.engine.io.Plain;
import org.gemcade.games.gems.level.Level;

/** Tells which game a text is from, when nobody has said so. In doubt it is a level of our own. */
final class Recogniser {
    private Recogniser() {}

    static Optional<Dialect> of(String text) {
        boolean isLevel = isLevel(text);
        return Stream.of(Dialect.SOKOBAN, Dialect.PACMAN, Dialect.MAZE)
                .filter(dialect -> isLevel ? isMistakenForLevel(text, dialect) : hasBoard(text, dialect))
                .findFirst();
    }

    private static boolean isLevel(String text) {
        try {
            Level.parse(text);
            return true;
        } catch (FormatException refused) {
            return refused.isNewerFormat();
        }
    }

    /** Without spaces, a maze or a Pac-Man board reads as a level: one with spikes for a start, or two signs for floor. */
    private static boolean isMistakenForLevel(String text, Dialect dialect) {
        String signs = text.replaceAll("[\\s\uFEFF]", "");
        return switch (dialect) {
            case MAZE -> signs.matches("[#.GE]*S[#.GE]*");
            case PACMAN -> signs.matches("[#.oG]*P[#.oG]*") && signs.contains(".") && signs.contains("o");
            case SOKOBAN -> false;
        };
    }

    /** A level with a slip in it has settings, or letters that the other game lacks, and deserves its own error. */
    private static boolean hasBoard(String text, Dialect dialect) {
        if (Plain.lines(text).stream()
                .anyMatch(line -> line.matches("(?i)\\s*(format|letter|look|tip|lives|monsters):.*"))) {
            return false;
        }
        return BoardFile.of(text, dialect).boards().stream()
                .map(rows -> rows.stream().map(SourceLine::text).collect(Collectors.joining()))
                .anyMatch(signs ->
                        signs.chars().anyMatch(sign -> dialect.starts().indexOf(sign) >= 0)
                                && dialect.hasWall(signs)
                                && signs.chars().filter(Character::isLetter).allMatch(dialect::knows));
    }
}
