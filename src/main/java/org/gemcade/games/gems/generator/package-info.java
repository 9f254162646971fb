/**
 * Makes levels from a seed, and hands out only those that the solver has won.
 *
 * <p>Version 1 draws a {@code Shape} and furnishes it by its {@code Tuning}. Version 2 takes such a board as a hall,
 * and builds a chamber onto it for each {@code Feature}. Later drafts are easier, so that one is won in the end. Drafts
 * get a small budget, so a full search may beat a generated par.
 *
 * <p>Share codes, the daily level and replays of Descent hold only a recipe, so what a recipe gives must never change.
 * {@code GeneratorTest} pins version 1, and {@code SecondVersionTest} version 2 and Descent. A change to the generator,
 * solver or rules that breaks either needs a new {@code Recipe.NEWEST_VERSION}.
 */
@NullMarked
package org.gemcade.games.gems.generator;

import org.jspecify.annotations.NullMarked;
