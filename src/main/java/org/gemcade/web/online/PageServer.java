package org.gemcade.web.online;

import java.util.ArrayList;
import java.util.List;
import org.gemcade.online.client.Closure;
import org.gemcade.online.client.ServerListener;
import org.gemcade.online.client.lobby.Server;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;
import org.teavm.jso.websocket.WebSocket;

/** The server that the page came from. */
final class PageServer implements Server {
    private static final int NORMAL_CLOSURE = 1000;
    private static final int CLOSED_WITHOUT_GOODBYE = 1006;

    private final LobbyApi.Page page;

    /** The page hears each notice as it came, after the listener. */
    PageServer(LobbyApi.Page page) {
        this.page = page;
    }

    @Override
    public Line dial(ServerListener listener) {
        return new Socket(listener);
    }

    @Override
    public String host() {
        return org.teavm.jso.browser.Location.current().getHostName();
    }

    @Override
    public boolean exposesPasswords() {
        return !isSecure();
    }

    private final class Socket implements Line {
        private final WebSocket socket = new WebSocket(address(Protocol.PATH.substring(1)));

        /** What was sent before the connection opened. */
        private final List<String> held = new ArrayList<>();

        Socket(ServerListener listener) {
            socket.onOpen(event -> held.forEach(socket::send));
            socket.onMessage(event -> {
                JSObject json = JSON.parse(event.getDataAsString());
                if (new Json(json).message() instanceof Notice notice) {
                    listener.received(notice);
                    page.heard(json);
                }
            });
            socket.onClose(event -> listener.closed(
                    event.getCode() == CLOSED_WITHOUT_GOODBYE
                            ? new Closure(Closure.Cause.LOST, page.phrase("lobby.outage.silent"))
                            : new Closure(
                                    event.getCode() == Protocol.CLOSE_REPLACED
                                            ? Closure.Cause.REPLACED
                                            : Closure.Cause.DISMISSED,
                                    event.getReason())));
        }

        @Override
        public void send(Request request) {
            String text = JSON.stringify(Json.of(request).object());
            if (socket.getReadyState() == 0) {
                held.add(text);
            } else {
                socket.send(text);
            }
        }

        @Override
        public void close() {
            socket.close(NORMAL_CLOSURE);
        }
    }

    @JSBody(params = "path", script = "return new URL(path, location.href).href.replace(/^http/, 'ws');")
    private static native String address(String path);

    @JSBody(script = "return isSecureContext;")
    private static native boolean isSecure();
}
