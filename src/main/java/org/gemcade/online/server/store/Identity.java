package org.gemcade.online.server.store;

/** What other players may know of a guest or an account. */
public record Identity(long id, String name, boolean guest, int score) {}
