package org.gemcade.app.lobby.account;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.gemcade.app.lobby.parts.Deck;
import org.gemcade.app.lobby.parts.Sheet;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.lobby.visit.Visit;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** The sheets for playing as a guest, logging in, registering, and resetting or changing a password. */
public final class AccountPages {
    private static final String NEW_PASSWORD = "New password (" + Protocol.MIN_PASSWORD_LENGTH + " characters or more)";

    private final Visit visit;
    private final Deck deck;
    private final Cautions cautions;
    private final Sheet guest =
            new Sheet("Who is racing?", "A name is all you need. With an account you also appear on the leaderboard.");
    private final Sheet logIn = new Sheet("Log in", "Your account belongs to this server.");
    private final Sheet register = new Sheet("Register", "Others see your name, and never your e-mail address.");
    private final Sheet confirm = new Sheet("Confirm your account", "");
    private final Sheet forgot = new Sheet("Forgot your password?", "You get a code with which to choose a new one.");
    private final Sheet reset = new Sheet("Choose a new password", "");
    private final Sheet change = new Sheet("Change your password", "This logs you out everywhere else.");
    private final List<Sheet> sheets = List.of(guest, logIn, register, confirm, forgot, reset, change);

    /** What follows the next mailed code. */
    private Consumer<String> afterCode = email -> {};

    /** Creates the sheets for a deck. {@code back} returns to where the password was asked to be changed. */
    public AccountPages(Visit visit, Deck deck, Supplier<Optional<Path>> ownOutbox, Runnable back) {
        this.visit = visit;
        this.deck = deck;
        cautions = new Cautions(visit, ownOutbox);
        buildGuest();
        JTextField email = buildLogIn();
        buildRegistering(email);
        buildResetting(email);
        buildChanging(back);
        sheets.forEach(deck::include);
        visit.on(Notice.CodeSent.class, sent -> afterCode.accept(sent.email()));
        visit.on(Notice.SignedIn.class, player -> sheets.forEach(Sheet::wipe));
        visit.on(Notice.PasswordChanged.class, changed -> change.wipe());
    }

    /** Shows the first sheet for someone who is not signed in. */
    public void openSignIn() {
        guest.openIn(deck);
    }

    /** Shows the sheet for changing the password. */
    public void openPasswordChange() {
        change.wipe();
        change.openIn(deck);
    }

    private void buildGuest() {
        JTextField name = guest.field("Name");
        guest.finish(
                "Play as a guest",
                () -> visit.send(new Request.Guest(name.getText()), guest::fail),
                link("Log in", logIn),
                link("Register", register));
    }

    private JTextField buildLogIn() {
        JTextField email = logIn.field("E-mail address");
        JTextField password = logIn.password("Password");
        cautions.aboutPasswords(logIn);
        logIn.finish(
                "Log in",
                () -> visit.send(new Request.LogIn(email.getText(), password.getText()), logIn::fail),
                link("Forgot password", forgot),
                link("Register", register),
                link("Back", guest));
        return email;
    }

    private void buildRegistering(JTextField knownEmail) {
        JTextField name = register.field("Display name");
        JTextField email = emailField(register, knownEmail);
        JTextField password = register.password(NEW_PASSWORD);
        JTextField code = confirm.field("Code");
        Supplier<Request> request = () -> new Request.Register(name.getText(), email.getText(), password.getText());
        cautions.aboutPasswords(register);
        cautions.aboutMail(register);
        cautions.aboutMail(confirm);
        register.finish(
                "Register",
                () -> askForCode(request.get(), register, confirm, code),
                link("Log in", logIn),
                link("Back", guest));
        confirm.finish(
                "Confirm",
                () -> visit.send(
                        new Request.Confirm(email.getText(), code.getText(), password.getText()), confirm::fail),
                Styles.link("Send a new code", () -> askForCode(request.get(), confirm, confirm, code)),
                link("Back", register));
    }

    private void buildResetting(JTextField knownEmail) {
        JTextField email = emailField(forgot, knownEmail);
        JTextField code = reset.field("Code");
        JTextField password = reset.password(NEW_PASSWORD);
        Supplier<Request> request = () -> new Request.ForgotPassword(email.getText());
        cautions.aboutMail(forgot);
        cautions.aboutPasswords(reset);
        cautions.aboutMail(reset);
        forgot.finish("Send a code", () -> askForCode(request.get(), forgot, reset, code), link("Back", logIn));
        reset.finish(
                "Set the password",
                () -> visit.send(
                        new Request.ResetPassword(email.getText(), code.getText(), password.getText()), reset::fail),
                Styles.link("Send a new code", () -> askForCode(request.get(), reset, reset, code)),
                link("Back", forgot));
    }

    private void buildChanging(Runnable back) {
        JTextField old = change.password("Current password");
        JTextField chosen = change.password(NEW_PASSWORD);
        cautions.aboutPasswords(change);
        change.finish(
                "Change the password",
                () -> visit.send(new Request.ChangePassword(old.getText(), chosen.getText()), change::fail),
                Styles.link("Back", back));
    }

    /** An address typed on one sheet is there on the others. */
    private static JTextField emailField(Sheet sheet, JTextField known) {
        JTextField email = sheet.field("E-mail address");
        email.setDocument(known.getDocument());
        return email;
    }

    private boolean askForCode(Request request, Sheet from, Sheet next, JTextField code) {
        afterCode = email -> {
            next.setBlurb("Enter the " + (from.equals(next) ? "new " : "") + "code from the mail to " + email + ".");
            code.setText("");
            next.openIn(deck);
        };
        return visit.send(request, from::fail);
    }

    private JButton link(String text, Sheet target) {
        return Styles.link(text, () -> target.openIn(deck));
    }
}
