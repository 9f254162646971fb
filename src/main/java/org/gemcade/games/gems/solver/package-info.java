/**
 * Internal: proves that a level can be won by playing it, or shows why it cannot.
 *
 * <p>{@code Solver} picks one of three searches. A win counts only once {@code Proof} has played it through the real
 * rules.
 *
 * <p>Routes, for a level of {@code ModelledKinds}: {@code MoveGraph}, {@code Zones} and {@code Locks} map where the
 * player can go, {@code Obstacles} draws certain causes from them, and {@code RouteAttempt}s play for a win. Released
 * pars and share codes hang on this search, so its results must not change.
 *
 * <p>Puzzles, for a level with a stack or another built-in kind: a {@code PuzzleAttempt} searches over changes to the
 * board, and {@code Outlook} drops boards that are lost. It lures a monster somewhere only by chance.
 *
 * <p>Sokoban, for a board of only floor, walls, pits, crates and targets: {@code PushSolver} searches push by push. Its
 * finding no win does not show that there is none.
 *
 * <p>All work runs on an {@code Agenda}, and counts moves and steps, never time. A piece takes at most 100 steps and 5
 * for each cell. A slice starts no piece after 10,000 steps, and a search overruns its budget by at most one piece.
 */
@NullMarked
package org.gemcade.games.gems.solver;

import org.jspecify.annotations.NullMarked;
