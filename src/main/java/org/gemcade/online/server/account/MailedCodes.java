package org.gemcade.online.server.account;

import static org.gemcade.online.protocol.Sentences.english;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.gemcade.engine.io.Plain;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Problem;
import org.gemcade.online.protocol.Request;
import org.gemcade.online.server.guard.Origin;
import org.gemcade.online.server.guard.Refusal;
import org.gemcade.online.server.guard.ServerClock;
import org.gemcade.online.server.guard.TextRules;
import org.gemcade.online.server.guard.WorkerPool;
import org.gemcade.online.server.mail.Mail;
import org.gemcade.online.server.mail.Mailer;
import org.gemcade.online.server.store.Codes.Claim;
import org.gemcade.online.server.store.Codes.Purpose;
import org.gemcade.online.server.store.Database;
import org.gemcade.online.server.store.Players.Account;
import org.gemcade.online.server.store.Tables;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Registration and password reset, which both prove an address by a mailed code. Whether an address has an account is
 * said only in the mail.
 */
public final class MailedCodes {
    private static final Logger LOG = LoggerFactory.getLogger(MailedCodes.class);
    private static final int MAILING_THREADS = 2;
    private static final int MAX_WAITING_MAILS = 512;

    private final Database database;
    private final WorkerPool hashing;
    private final WorkerPool mailing = new WorkerPool("mail", MAILING_THREADS, MAX_WAITING_MAILS);
    private final Mailer mailer;
    private final HostDesk desk;
    private final Throttle throttle;
    private final ServerClock clock;

    MailedCodes(
            Database database, WorkerPool hashing, Mailer mailer, HostDesk desk, Throttle throttle, ServerClock clock) {
        this.database = database;
        this.hashing = hashing;
        this.mailer = mailer;
        this.desk = desk;
        this.throttle = throttle;
        this.clock = clock;
    }

    /** Notes a registration and mails its code. Should the server's host approve, the code goes to {@code sender} too. */
    public CompletableFuture<Notice> register(Origin origin, Request.Register request, HostDesk.Caller sender) {
        String name = TextRules.name(request.name());
        String email = TextRules.email(request.email());
        String password = TextRules.newPassword(request.password());
        throttle.beforeHashing(origin);
        return hashing.supply(() -> {
                    if (database.transact(tables -> tables.players().isTaken(name))) {
                        throw nameTaken();
                    }
                    throttle.registration(origin, email);
                    Claim claim = new Claim(email, Purpose.REGISTER, name, Passwords.hash(password));
                    Optional<String> code = database.transact(
                            tables -> tables.players().account(email).isPresent()
                                    ? Optional.empty()
                                    : Optional.of(tables.codes().issue(claim, clock.millis())));
                    code.ifPresent(issued -> desk.add(claim, issued, sender));
                    return code.map(issued -> MailTexts.confirmation(email, issued))
                            .orElseGet(() -> MailTexts.alreadyRegistered(email));
                })
                .thenApplyAsync(this::post, mailing);
    }

    /** Turns a registration into an account, and signs in. */
    public CompletableFuture<SignIn> confirm(Origin origin, Request.Confirm request) {
        String email = TextRules.email(request.email());
        String code = TextRules.code(request.code());
        throttle.beforeHashing(origin);
        return redeem(origin, email, () -> {
            Claim claim = guess(email, Purpose.REGISTER, code);
            if (!Passwords.matches(request.password(), claim.passwordHash())) {
                throw new Refusal(Problem.WRONG_PASSWORD, english("lobby.said.otherPassword"));
            }
            return database.transact(tables -> {
                spend(tables, claim, code);
                long player = tables.players()
                        .addAccount(claim.name(), email, claim.passwordHash(), clock.millis())
                        .orElseThrow(MailedCodes::nameTaken);
                return SignIn.issue(tables, player, clock.millis());
            });
        });
    }

    /** Mails a code with which to reset a password. */
    public CompletableFuture<Notice> forgotPassword(
            Origin origin, Request.ForgotPassword request, HostDesk.Caller sender) {
        String email = TextRules.email(request.email());
        throttle.beforeReset(origin);
        Claim claim = new Claim(email, Purpose.RESET, "", "");
        return mailing.supply(() -> {
            throttle.reset(origin, email);
            Optional<String> code = database.transact(tables -> tables.players()
                    .account(email)
                    .map(account -> tables.codes().issue(claim, clock.millis())));
            code.ifPresent(issued -> desk.add(claim, issued, sender));
            return post(
                    code.map(issued -> MailTexts.reset(email, issued)).orElseGet(() -> MailTexts.notRegistered(email)));
        });
    }

    /** Sets a new password, ends all earlier tokens, and signs in. */
    public CompletableFuture<SignIn> resetPassword(Origin origin, Request.ResetPassword request) {
        String email = TextRules.email(request.email());
        String code = TextRules.code(request.code());
        String password = TextRules.newPassword(request.newPassword());
        throttle.beforeHashing(origin);
        return redeem(origin, email, () -> {
            Claim claim = guess(email, Purpose.RESET, code);
            String hash = Passwords.hash(password);
            return database.transact(tables -> {
                spend(tables, claim, code);
                Account account = tables.players().account(email).orElseThrow();
                if (!tables.players().setPassword(account, hash)) {
                    throw new Refusal(Problem.UNAVAILABLE, english("lobby.said.passwordChanged"));
                }
                SignIn credentials = SignIn.issue(tables, account.player(), clock.millis());
                tables.tokens().endOthers(account.player(), credentials.token());
                return credentials;
            });
        });
    }

    private CompletableFuture<SignIn> redeem(Origin origin, String email, Supplier<SignIn> attempt) {
        return hashing.supply(() -> {
            SignIn credentials = throttle.tryCode(origin, attempt);
            desk.remove(email);
            return credentials;
        });
    }

    private Claim guess(String email, Purpose purpose, String code) {
        return database.transact(tables -> tables.codes().guess(email, purpose, code, clock.millis()))
                .orElseThrow(MailedCodes::wrongCode);
    }

    private static void spend(Tables tables, Claim claim, String code) {
        if (!tables.codes().spend(claim, code)) {
            throw wrongCode();
        }
    }

    private Notice post(Mail mail) {
        try {
            mailer.send(mail);
            return new Notice.CodeSent(mail.to());
        } catch (IOException e) {
            LOG.error("A mail could not be sent: {}", Plain.printable(String.valueOf(e.getMessage())));
            throw new Refusal(Problem.UNAVAILABLE, english("lobby.said.mailFailed"));
        }
    }

    private static Refusal wrongCode() {
        return new Refusal(Problem.WRONG_CODE, english("lobby.said.wrongCode"));
    }

    static Refusal nameTaken() {
        return new Refusal(Problem.NAME_TAKEN, english("lobby.said.nameTaken"));
    }

    void close() {
        mailing.close();
    }
}
