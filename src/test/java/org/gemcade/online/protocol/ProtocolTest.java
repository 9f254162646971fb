package org.gemcade.online.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gemcade.engine.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtocolTest {
    @Test
    void aMoveIsAFlatObjectNamedByItsType() {
        String text = "{\"type\":\"Move\",\"seq\":7,\"direction\":\"UP\"}";

        assertThat(Protocol.write(new Request.Move(7, Direction.UP))).isEqualTo(text);
        assertThat(Protocol.readRequest(text)).contains(new Request.Move(7, Direction.UP));
    }

    @Test
    void messagesWithNoFieldsOrWithListsComeBackAsTheyWent() {
        Notice history = new Notice.ChatHistory(List.of(new Notice.Chat(1, "Zoë", "<b>\"hi\"</b> 🙂", 5)));

        assertThat(Protocol.readRequest(Protocol.write(new Request.JoinQueue())))
                .contains(new Request.JoinQueue());
        assertThat(Protocol.readNotice(Protocol.write(history))).contains(history);
    }

    @Test
    void fieldsMayComeInAnyOrderAndUnknownOnesAreSkipped() {
        assertThat(Protocol.readRequest("{\"name\":\"Ann\",\"hat\":[1],\"type\":\"Guest\"}"))
                .contains(new Request.Guest("Ann"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{",
                "{}",
                "{'type':'Hello','version':1,'mailInOutbox':true}",
                "{'type':'java.io.File'}",
                "{'type':'Guest'}",
                "{'type':'Guest','name':null}",
                "{'type':'Guest','name':{}}",
                "{'type':'JoinQueue'} {}",
                "{'type':'Move','direction':'UP'}",
                "{'type':'Move','seq':1,'direction':0}",
                "{'type':'Move','seq':1,'direction':'UP_LEFT'}",
                "{'type':'Move','seq':99999999999,'direction':'UP'}"
            })
    void anythingElseIsNoRequest(String text) {
        assertThat(Protocol.readRequest(text.replace('\'', '"'))).isEmpty();
    }
}
