package org.gemcade.web.build;

/** The fields of one JSON object. */
public interface Fields {
    /** Returns a field as a Java value, given the simple name of its type, or for a list, of its elements' type. */
    Object get(String name, String kind);

    /** Sets a field, and returns this. */
    Fields put(String name, Object value);
}
