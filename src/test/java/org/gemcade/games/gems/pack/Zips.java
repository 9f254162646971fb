package org.gemcade.games.gems.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes zips from names and texts in turn. */
public final class Zips {
    private Zips() {}

    public static byte[] of(String... namesAndTexts) throws IOException {
        return named(StandardCharsets.UTF_8, namesAndTexts);
    }

    /** In any charset but UTF-8, the names are not marked as UTF-8. */
    static byte[] named(Charset names, String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int at = 0; at < namesAndTexts.length; at += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[at]));
                zip.write(namesAndTexts[at + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
