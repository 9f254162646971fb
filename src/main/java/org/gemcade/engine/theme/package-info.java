/**
 * Applies a theme between a view and a front end's surface, so that no game knows of themes.
 *
 * <p>Views draw in the dark theme. New art needs its name in {@code ArtNames} and in docs/themes.md, and a line in
 * {@code Recolouring} if it is part of a board. A look's drawing states its main colour in its {@code color} attribute
 * instead; its colours of three digits, such as flames, are kept in every theme.
 */
@NullMarked
package org.gemcade.engine.theme;

import org.jspecify.annotations.NullMarked;
