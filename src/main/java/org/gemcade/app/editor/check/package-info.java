/** The solver's running opinion of a draft. */
@NullMarked
package org.gemcade.app.editor.check;

import org.jspecify.annotations.NullMarked;
