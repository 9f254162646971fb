package org.gemcade.online.client.lobby;

/**
 * Something that the player can do now, for a button.
 *
 * @param isMain whether it is what most people do next
 */
public record Offer(String label, boolean isMain, Runnable action) {}
