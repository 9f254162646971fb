package org.gemcade.app.store;

import org.gemcade.engine.SavedRound;

/**
 * A round that a launcher was closed in.
 *
 * @param title what to call it in the offer to continue, in English
 * @param source where its level came from, or an empty string for a game that needs nothing else
 */
public record KeptRound(SavedRound round, String title, String source, Subject subject) {}
