package org.gemcade.app.lobby.account;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JTextField;
import org.gemcade.app.lobby.parts.FormPage;
import org.gemcade.app.lobby.parts.PageStack;
import org.gemcade.app.lobby.parts.Styles;
import org.gemcade.app.settings.Settings;
import org.gemcade.online.client.lobby.Applicants;
import org.gemcade.online.client.lobby.ClientSession;
import org.gemcade.online.protocol.Notice;
import org.gemcade.online.protocol.Protocol;
import org.gemcade.online.protocol.Request;

/** The forms for playing as a guest, logging in, registering, and resetting or changing a password. */
public final class AccountPages {
    private static final String NEW_PASSWORD = "New password (" + Protocol.MIN_PASSWORD_LENGTH + " characters or more)";

    private final ClientSession session;
    private final PageStack pageStack;
    private final SecurityNotes securityNotes;
    private final FormPage guest = new FormPage(
            "Who is racing?", "A name is all you need. With an account you also appear on the leaderboard.");
    private final FormPage logIn = new FormPage("Log in", "Your account belongs to this server.");
    private final FormPage register = new FormPage("Register", "Others see your name, and never your e-mail address.");
    private final FormPage confirm = new FormPage("Confirm your account", "");
    private final FormPage forgot =
            new FormPage("Forgot your password?", "You get a code with which to choose a new one.");
    private final FormPage reset = new FormPage("Choose a new password", "");
    private final FormPage change = new FormPage("Change your password", "This logs you out everywhere else.");
    private final FormPage claim =
            new FormPage("Confirm accounts", "Enter the host key that the server printed as it started.");
    private final List<FormPage> forms = List.of(guest, logIn, register, confirm, forgot, reset, change, claim);

    private boolean isMailed;

    /** What follows the next mailed code. */
    private Consumer<String> afterCode = email -> {};

    /** Creates the forms for a stack of pages. {@code back} returns to where the password was asked to be changed. */
    public AccountPages(
            ClientSession session, PageStack pageStack, Settings settings, Applicants applicants, Runnable back) {
        this.session = session;
        this.pageStack = pageStack;
        securityNotes = new SecurityNotes(session);
        buildGuest(settings);
        buildClaiming(applicants);
        JTextField email = buildLogIn();
        buildRegistering(email);
        buildResetting(email);
        buildChanging(back);
        forms.forEach(pageStack::include);
        session.on(Notice.CodeSent.class, sent -> afterCode.accept(sent.email()));
        session.on(Notice.SignedIn.class, player -> forms.forEach(FormPage::wipe));
        session.on(Notice.PasswordChanged.class, changed -> change.wipe());
    }

    /** Shows the first form for someone who is not signed in. */
    public void openSignIn() {
        guest.openIn(pageStack);
    }

    /** Shows the form for changing the password. */
    public void openPasswordChange() {
        change.wipe();
        change.openIn(pageStack);
    }

    private void buildClaiming(Applicants applicants) {
        JTextField key = claim.password("Host key");
        claim.finish("Continue", () -> applicants.claim(key.getText(), claim::fail), link("Back", guest));
        session.on(Notice.Applicants.class, accepted -> {
            if (claim.isVisible()) {
                openSignIn();
            }
        });
    }

    private void buildGuest(Settings settings) {
        JTextField name = guest.field("Name");
        JButton claiming = link("I run this server", claim);
        session.on(Notice.Hello.class, hello -> {
            name.setText(settings.onlineName());
            name.selectAll();
            isMailed = !hello.mailInOutbox();
        });
        session.on(Notice.Supports.class, supported -> claiming.setVisible(!isMailed));
        session.on(Notice.Applicants.class, accepted -> claiming.setVisible(false));
        session.on(Notice.SignedIn.class, player -> {
            if (player.guest()) {
                settings.setOnlineName(player.name());
            }
        });
        claiming.setVisible(false);
        guest.finish(
                "Play as a guest",
                () -> session.send(new Request.Guest(name.getText()), guest::fail),
                link("Log in", logIn),
                link("Register", register),
                claiming);
    }

    private JTextField buildLogIn() {
        JTextField email = logIn.field("E-mail address");
        JTextField password = logIn.password("Password");
        securityNotes.aboutPasswords(logIn);
        logIn.finish(
                "Log in",
                () -> session.send(new Request.LogIn(email.getText(), password.getText()), logIn::fail),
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
        securityNotes.aboutPasswords(register);
        securityNotes.aboutMail(register);
        securityNotes.aboutMail(confirm);
        register.finish(
                "Register",
                () -> askForCode(request.get(), register, confirm, code),
                link("Log in", logIn),
                link("Back", guest));
        confirm.finish(
                "Confirm",
                () -> session.send(
                        new Request.Confirm(email.getText(), code.getText(), password.getText()), confirm::fail),
                Styles.link("Send a new code", () -> askForCode(request.get(), confirm, confirm, code)),
                link("Back", register));
    }

    private void buildResetting(JTextField knownEmail) {
        JTextField email = emailField(forgot, knownEmail);
        JTextField code = reset.field("Code");
        JTextField password = reset.password(NEW_PASSWORD);
        Supplier<Request> request = () -> new Request.ForgotPassword(email.getText());
        securityNotes.aboutMail(forgot);
        securityNotes.aboutPasswords(reset);
        securityNotes.aboutMail(reset);
        forgot.finish("Send a code", () -> askForCode(request.get(), forgot, reset, code), link("Back", logIn));
        reset.finish(
                "Set the password",
                () -> session.send(
                        new Request.ResetPassword(email.getText(), code.getText(), password.getText()), reset::fail),
                Styles.link("Send a new code", () -> askForCode(request.get(), reset, reset, code)),
                link("Back", forgot));
    }

    private void buildChanging(Runnable back) {
        JTextField old = change.password("Current password");
        JTextField chosen = change.password(NEW_PASSWORD);
        securityNotes.aboutPasswords(change);
        change.finish(
                "Change the password",
                () -> session.send(new Request.ChangePassword(old.getText(), chosen.getText()), change::fail),
                Styles.link("Back", back));
    }

    /** An address typed on one form is there on the others. */
    private static JTextField emailField(FormPage form, JTextField known) {
        JTextField email = form.field("E-mail address");
        email.setDocument(known.getDocument());
        return email;
    }

    private boolean askForCode(Request request, FormPage from, FormPage next, JTextField code) {
        afterCode = email -> {
            String which = from.equals(next) ? "new code" : "code";
            next.setBlurb(
                    isMailed
                            ? "Enter the " + which + " from the mail to " + email + "."
                            : "Wait for the server's host, or enter the " + which + " for " + email + ".");
            code.setText("");
            next.openIn(pageStack);
        };
        return session.send(request, from::fail);
    }

    private JButton link(String text, FormPage target) {
        return Styles.link(text, () -> target.openIn(pageStack));
    }
}
