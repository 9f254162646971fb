package org.gemcade.web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.zip.ZipInputStream;
import org.gemcade.games.gems.pack.PackZip;

final class Unzipper {
    static Map<String, byte[]> files(byte[] zip) throws IOException {
        PackZip.check(zip);
        return PackZip.files(new ZipInputStream(new ByteArrayInputStream(zip)));
    }
}
