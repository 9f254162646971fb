package org.gemcade;

import java.util.Set;

/** The threads that are alive. */
final class Threads {
    private Threads() {}

    static Set<Thread> all() {
        return Thread.getAllStackTraces().keySet();
    }

    static boolean noneSearches() {
        return all().stream().noneMatch(thread -> thread.getName().equals("gemcade-search"));
    }
}
