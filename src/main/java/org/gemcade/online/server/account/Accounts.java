package org.gemcade.online.server.account;

import static org.gemcade.online.protocol.Sentences.english;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Limits;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.SharedCounts;
import org.gemcade.online.server.guard.TextRules;
import org.gemcade.online.server.guard.WorkerPool;
import org.gemcade.online.server.mail.Mailer;
import org.gemcade.online.server.store.Database;
import org.gemcade.online.server.store.Players.Account;

/** Signs players in and out. A {@link Refusal} is thrown at once or arrives through the result. */
public final class Accounts implements AutoCloseable {
    private static final int HASHING_THREADS = 2;
    private static final int MAX_WAITING_HASHES = 512;

    private final Database database;
    private final WorkerPool storing;
    private final ServerClock clock;
    private final WorkerPool hashing = new WorkerPool("passwords", HASHING_THREADS, MAX_WAITING_HASHES);
    private final Throttle throttle;
    private final MailedCodes mailedCodes;

    /** Creates the accounts of a database. Work that hashes no password is done on {@code storing}. */
    public Accounts(
            Database database,
            WorkerPool storing,
            Mailer mailer,
            HostDesk desk,
            Limits limits,
            SharedCounts shared,
            ServerClock clock) {
        this.database = database;
        this.storing = storing;
        this.clock = clock;
        throttle = new Throttle(limits, shared, clock);
        mailedCodes = new MailedCodes(database, hashing, mailer, desk, throttle, clock);
    }

    /** Returns the part that registers accounts and resets passwords. */
    public MailedCodes mailedCodes() {
        return mailedCodes;
    }

    /** Signs a new guest in, under any name but an account's. */
    public CompletableFuture<SignIn> guest(Origin origin, Request.Guest request) {
        String name = TextRules.name(request.name());
        throttle.arrival(origin);
        return storing.supply(() -> database.transact(tables -> {
            if (tables.players().isTaken(name)) {
                throw MailedCodes.nameTaken();
            }
            return SignIn.issue(tables, tables.players().addGuest(name), clock.millis());
        }));
    }

    /** Signs in with a token. */
    public CompletableFuture<SignIn> resume(Origin origin, Request.Resume request) {
        throttle.arrival(origin);
        return storing.supply(() -> database.transact(tables -> tables.tokens()
                .use(request.token(), clock.millis())
                .map(player -> new SignIn(tables.players().get(player), request.token()))
                .orElseThrow(() -> new Refusal(Problem.WRONG_TOKEN, english("lobby.said.sessionOver")))));
    }

    /** Signs in with a password. An unknown address gets the same answer as a wrong password, after the same work. */
    public CompletableFuture<SignIn> logIn(Origin origin, Request.LogIn request) {
        String email = TextRules.email(request.email());
        throttle.beforeHashing(origin);
        Refusal wrong = new Refusal(Problem.WRONG_PASSWORD, english("lobby.said.wrongLogIn"));
        return hashing.supply(() -> throttle.tryPassword(origin, email, () -> {
            Optional<Account> found =
                    database.transact(tables -> tables.players().account(email));
            if (found.isEmpty()) {
                Passwords.hash(request.password());
            }
            Account account = found.filter(known -> Passwords.matches(request.password(), known.passwordHash()))
                    .orElseThrow(() -> wrong);
            return database.transact(tables -> {
                // A reset during the check must not leave a token behind that the old password earned.
                if (!tables.players().setPassword(account, account.passwordHash())) {
                    throw wrong;
                }
                return SignIn.issue(tables, account.player(), clock.millis());
            });
        }));
    }

    /** Ends a token. */
    public CompletableFuture<Notice> logOut(SignIn credentials) {
        return storing.supply(() -> {
            database.change(tables -> tables.tokens().end(credentials.token(), clock.millis()));
            return new Notice.SignedOut();
        });
    }

    /** Changes a password and ends every token but the caller's. */
    public CompletableFuture<Notice> changePassword(Origin origin, SignIn credentials, Request.ChangePassword request) {
        long player = credentials.player().id();
        String password = TextRules.newPassword(request.newPassword());
        throttle.beforeHashing(origin);
        Refusal wrong = new Refusal(Problem.WRONG_PASSWORD, english("lobby.said.wrongPassword"));
        return hashing.supply(() -> throttle.tryPassword(origin, String.valueOf(player), () -> {
            Account account = database.transact(tables -> tables.players().account(player))
                    .orElseThrow(() -> new Refusal(Problem.NOT_NOW, english("lobby.said.guestPassword")));
            if (!Passwords.matches(request.oldPassword(), account.passwordHash())) {
                throw wrong;
            }
            String hash = Passwords.hash(password);
            database.change(tables -> {
                if (!tables.players().setPassword(account, hash)) {
                    throw wrong;
                }
                tables.tokens().endOthers(player, credentials.token());
            });
            return new Notice.PasswordChanged();
        }));
    }

    @Override
    public void close() {
        hashing.close();
        mailedCodes.close();
    }
}
