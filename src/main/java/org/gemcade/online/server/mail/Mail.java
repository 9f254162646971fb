package org.gemcade.online.server.mail;

/** One plain-text mail. */
public record Mail(String to, String subject, String body) {}
