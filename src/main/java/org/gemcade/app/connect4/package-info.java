/** Connect Four in the application: its launcher controls, the text game and the scoring of positions. */
@NullMarked
package org.gemcade.app.connect4;

import org.jspecify.annotations.NullMarked;
