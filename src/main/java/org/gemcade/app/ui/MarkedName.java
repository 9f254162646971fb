package org.gemcade.app.ui;

import java.awt.event.KeyEvent;

/**
 * A name whose mnemonic was marked with an {@code &}.
 *
 * @param index where the mnemonic stands in the text, or -1
 */
public record MarkedName(String text, int index) {
    /** Reads a name such as {@code E&xit}, or {@code 終了(&X)} where the script has no letters. */
    public static MarkedName of(String marked) {
        String text = marked.replace("&", "");
        int mark = marked.indexOf('&');
        return new MarkedName(text, mark < text.length() ? mark : -1);
    }

    /** Returns the mnemonic's key code, or 0. */
    public int keyCode() {
        return index < 0 ? 0 : KeyEvent.getExtendedKeyCodeForChar(text.charAt(index));
    }

    /** Returns the text for where the mnemonic does not work: without a letter in brackets that is there for it alone. */
    String withoutMnemonic() {
        boolean appended = text.startsWith("(", index - 1) && text.startsWith(")", index + 1);
        return appended ? text.substring(0, index - 1) + text.substring(index + 2) : text;
    }
}
