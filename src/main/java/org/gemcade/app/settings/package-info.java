/** The launcher's settings that last from one run to the next, and the dialog that rebinds keys. */
@NullMarked
package org.gemcade.app.settings;

import org.jspecify.annotations.NullMarked;
