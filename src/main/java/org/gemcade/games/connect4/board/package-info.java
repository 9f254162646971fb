/** The board of Connect Four and its rules, shared by the panel and the text game. */
@NullMarked
package org.gemcade.games.connect4.board;

import org.jspecify.annotations.NullMarked;
