/**
 * The computer's thinking: an exact solver for the 7x6 board, its book, and a look-ahead for boards of any size.
 *
 * <p>{@code Prover} is the search. {@code Node} and {@code FollowUp} settle what they can without it, {@code MoveOrder}
 * guesses the best move, and {@code Transpositions} remembers results under a {@code Fingerprint}. That is a hash, so
 * about one look-up in 10^12 can match a wrong entry.
 *
 * <p>The shipped {@code Weights} were tuned on 615 of the 3,000 positions in Pascal Pons's sets L2_R2, L1_R1 and L1_R2.
 * Which ones is not known, so no part of those sets counts as held out.
 */
@NullMarked
package org.gemcade.games.connect4.solver;

import org.jspecify.annotations.NullMarked;
