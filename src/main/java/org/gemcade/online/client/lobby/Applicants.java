package org.gemcade.online.client.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Request;

/** For the host of a server that sends no mail: who is waiting for a code. */
public final class Applicants {
    private final ClientSession session;
    private final List<Notice.Applicant> waiting = new ArrayList<>();
    private String key = "";

    /** {@code changed} runs after every change. */
    public Applicants(ClientSession session, Runnable changed) {
        this.session = session;
        session.on(Notice.Hello.class, hello -> {
            waiting.clear();
            if (!key.isEmpty()) {
                session.send(new Request.ClaimServer(key), outdated -> key = "");
            }
            changed.run();
        });
        session.on(Notice.Applicants.class, all -> {
            waiting.clear();
            waiting.addAll(all.waiting());
            changed.run();
        });
        session.on(Notice.Applicant.class, one -> {
            waiting.add(one);
            changed.run();
        });
        session.on(Notice.ApplicantGone.class, gone -> {
            waiting.removeIf(one -> one.id() == gone.id());
            changed.run();
        });
    }

    /** Says with its key that the player runs the server, now and on every later connection. */
    public boolean claim(String hostKey, Consumer<String> refused) {
        key = hostKey.strip();
        return session.send(new Request.ClaimServer(key), refused);
    }

    /** Forgets the key, which no other server is to see. */
    public void forget() {
        key = "";
        waiting.clear();
    }

    public List<Notice.Applicant> waiting() {
        return List.copyOf(waiting);
    }

    /** Says who waits for what. */
    public String describe(Notice.Applicant one) {
        return one.reset()
                ? session.say("lobby.desk.reset", one.email(), one.code())
                : session.say("lobby.desk.account", one.name(), one.email(), one.code());
    }

    /** Returns the offer to confirm some applicants. The code for a new password is passed on in person. */
    public List<Offer> offers(List<Notice.Applicant> some) {
        List<Long> ids = some.stream()
                .filter(one -> !one.reset())
                .map(Notice.Applicant::id)
                .collect(Collectors.toList());
        String label = session.say(ids.size() > 1 ? "lobby.desk.all" : "lobby.desk.one", ids.size());
        return ids.isEmpty() ? List.of() : List.of(session.offer(label, ids.size() > 1, new Request.Approve(ids)));
    }
}
