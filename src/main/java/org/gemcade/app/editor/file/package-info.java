/** Level files that are open for editing, and the drafts that are kept against a crash. */
@NullMarked
package org.gemcade.app.editor.file;

import org.jspecify.annotations.NullMarked;
