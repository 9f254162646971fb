package org.gemcade.online.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** A WebSocket client that sends whatever it is given and reads only when asked, as a broken client would. */
final class RawSocket implements AutoCloseable {
    static final int TEXT = 1;
    static final int BINARY = 2;
    static final int PING = 9;
    static final int PONG = 10;

    private static final int CLOSE = 8;
    private static final int FINAL = 0x80;
    private static final int MASKED = 0x80;
    private static final int LONG_FORM = 126;

    private final Socket socket = new Socket();
    private final DataInputStream in;

    /** The HTTP status that answered the handshake. */
    final int status;

    RawSocket(TestServer venue, String... headers) throws IOException {
        this("127.0.0.1", venue.server.port(), headers);
    }

    /** Connects to a port of this machine, from one of its loopback addresses. */
    RawSocket(String from, int port, String... headers) throws IOException {
        socket.setReceiveBufferSize(1024);
        socket.setSoTimeout((int) Client.PATIENCE.toMillis());
        socket.bind(new InetSocketAddress(from, 0));
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        in = new DataInputStream(socket.getInputStream());
        String upgrade = """
                GET /play HTTP/1.1
                Host: localhost:%d
                Connection: Upgrade
                Upgrade: websocket
                Sec-WebSocket-Version: 13
                Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
                %s
                """.formatted(
                        port, Stream.of(headers).map(header -> header + "\n").collect(Collectors.joining()));
        socket.getOutputStream().write(upgrade.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8));
        StringBuilder answer = new StringBuilder();
        while (answer.indexOf("\r\n\r\n") < 0) {
            answer.append((char) in.readByte());
        }
        status = Integer.parseInt(answer.toString().split(" ", -1)[1]);
    }

    Problem refusalOf(Request request) throws IOException {
        send(request);
        return next(Notice.Refused.class).problem();
    }

    /** Opens a private room as a guest, and returns its link. */
    String invite() throws IOException {
        send(new Request.Guest("Ann"));
        send(new Request.CreatePrivateRoom());
        send(new Request.ShowInvitation());
        return next(Notice.Invitation.class).link();
    }

    void send(Request request) throws IOException {
        send(TEXT, Protocol.write(request));
    }

    /** Sends one frame, under a mask of zeros. */
    void send(int opcode, String text) throws IOException {
        send(opcode, text.getBytes(StandardCharsets.UTF_8));
    }

    void send(int opcode, byte[] payload) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(payload.length + 8).put((byte) (FINAL | opcode));
        if (payload.length < LONG_FORM) {
            frame.put((byte) (MASKED | payload.length));
        } else {
            frame.put((byte) (MASKED | LONG_FORM)).putShort((short) payload.length);
        }
        frame.putInt(0).put(payload);
        socket.getOutputStream().write(frame.array(), 0, frame.position());
    }

    <T> T next(Class<T> type) throws IOException {
        while (true) {
            Notice notice = Protocol.readNotice(new String(nextFrame(TEXT), StandardCharsets.UTF_8))
                    .orElseThrow();
            if (type.isInstance(notice)) {
                return type.cast(notice);
            }
            assertThat(notice).isNotInstanceOf(Notice.Refused.class);
        }
    }

    int closeCode() throws IOException {
        return ByteBuffer.wrap(nextFrame(CLOSE)).getShort();
    }

    byte[] nextFrame(int opcode) throws IOException {
        while (true) {
            int kind = in.readUnsignedByte() & ~FINAL;
            int length = in.readUnsignedByte();
            byte[] payload = in.readNBytes(length == LONG_FORM ? in.readUnsignedShort() : length);
            if (kind == opcode) {
                return payload;
            }
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
