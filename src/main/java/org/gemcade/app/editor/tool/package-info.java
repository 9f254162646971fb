/** Drawing on a draft, the same by pointer and by keyboard. Nothing here knows Swing. */
@NullMarked
package org.gemcade.app.editor.tool;

import org.jspecify.annotations.NullMarked;
