package org.gemcade.online.server.net;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import java.util.Collections;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.gemcade.engine.io.TextFiles;

/** Reads the key with which a server encrypts. */
public final class Tls {
    private static final int MAX_BYTES = 1 << 20;

    private Tls() {}

    /** Reads a PKCS #12 or JKS keystore whose key has the store's password. A failure names file and cause. */
    public static SSLContext read(Path keystore, String password) throws IOException {
        try (InputStream in = Files.newInputStream(keystore)) {
            KeyStore store = load(new ByteArrayInputStream(in.readNBytes(MAX_BYTES)), password);
            if (!hasKey(store)) {
                throw new IOException("the keystore holds no private key");
            }
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(store, password.toCharArray());
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), null, null);
            return context;
        } catch (IOException | GeneralSecurityException e) {
            throw TextFiles.failure(keystore.toString(), e);
        }
    }

    private static KeyStore load(InputStream in, String password) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        try {
            store.load(in, password.toCharArray());
        } catch (IOException e) {
            throw new IOException(
                    e.getCause() instanceof UnrecoverableKeyException
                            ? "GEMCADE_KEYSTORE_PASSWORD is not this keystore's password"
                            : "this is not a PKCS #12 or JKS keystore",
                    e);
        }
        return store;
    }

    private static boolean hasKey(KeyStore store) throws GeneralSecurityException {
        for (String alias : Collections.list(store.aliases())) {
            if (store.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
                return true;
            }
        }
        return false;
    }
}
