package org.gemcade.online.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerAddressTest {
    @ParameterizedTest
    @CsvSource({
        "localhost, ws://localhost:7425, false",
        "' LocalHost:80 ', ws://localhost:80, false",
        "http://127.0.0.1:9/, ws://127.0.0.1:9, false",
        "ws://[::1]:9/play, ws://[::1]:9, false",
        "HTTPS://maze.example:443, wss://maze.example:443, false",
        "maze.example, ws://maze.example:7425, true",
        "192.0.2.7:9, ws://192.0.2.7:9, true",
        "127.0.0.1.example, ws://127.0.0.1.example:7425, true",
        "localhost.example, ws://localhost.example:7425, true"
    })
    void onlyAPlainConnectionOffTheMachineExposesPasswords(String typed, String meant, boolean exposes) {
        ServerAddress address = ServerAddress.parse(typed);

        assertThat(address).hasToString(meant);
        assertThat(address.exposesPasswords()).isEqualTo(exposes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a:0", "a:65536", "wss://a:99999/", "[::1]:99999999999999999999"})
    void aPortThatCannotBeIsCalledOutOfRange(String typed) {
        assertThatThrownBy(() -> ServerAddress.parse(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("out of range");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a b", "ftp://a", "a:port", "ws://a/b", "localhost@a", "://a"})
    void anythingElseIsRefusedWithAdvice(String typed) {
        assertThatThrownBy(() -> ServerAddress.parse(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("write host, host:port");
    }
}
