package org.gemcade.games.maze.rules;

import org.gemcade.engine.draw.Text;

/**
 * A racer as a view shows it.
 *
 * @param racer what the rules say, which may be a moment ahead of the walker
 */
public record Entrant(Text name, Racer racer, Walker walker) {}
