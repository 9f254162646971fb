package org.gemcade.online.server;

import java.io.IOException;

/** Tests that hold for one server and, in {@link SharedLobbyTest}, for several. */
abstract class LobbyContract {
    TestServer open(ServerOptions options) throws IOException {
        return new TestServer(options);
    }
}
