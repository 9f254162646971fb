/** A level in the making, which need not be playable yet, and its history. */
@NullMarked
package org.gemcade.app.editor.draft;

import org.jspecify.annotations.NullMarked;
