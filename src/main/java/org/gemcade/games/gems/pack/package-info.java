/** Level packs: a folder or a zip of levels, and the index that gives their order. docs/packs.md has the format. */
@NullMarked
package org.gemcade.games.gems.pack;

import org.jspecify.annotations.NullMarked;
