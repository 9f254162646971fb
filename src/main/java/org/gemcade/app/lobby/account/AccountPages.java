package org.gemcade.app.lobby.account;

import static org.gemcade.app.text.Wording.say;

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
    private final ClientSession session;
    private final PageStack pageStack;
    private final SecurityNotes securityNotes;
    private final FormPage guest = new FormPage(say("lobby.signIn"), say("lobby.signIn.about"));
    private final FormPage logIn = new FormPage(say("lobby.logIn"), say("lobby.logIn.about"));
    private final FormPage register = new FormPage(say("lobby.register"), say("lobby.register.about"));
    private final FormPage confirm = new FormPage(say("lobby.register.confirm"), "");
    private final FormPage forgot = new FormPage(say("lobby.password.forgot"), say("lobby.password.forgot.about"));
    private final FormPage reset = new FormPage(say("lobby.password.reset"), "");
    private final FormPage change = new FormPage(say("lobby.password.change"), say("lobby.password.change.about"));
    private final FormPage claim = new FormPage(say("lobby.desk"), say("lobby.desk.about"));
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
        JTextField key = claim.password(say("lobby.desk.key"));
        claim.finish(
                say("lobby.desk.submit"),
                () -> applicants.claim(key.getText(), claim::fail),
                link(say("lobby.back"), guest));
        session.on(Notice.Applicants.class, accepted -> {
            if (claim.isVisible()) {
                openSignIn();
            }
        });
    }

    private void buildGuest(Settings settings) {
        JTextField name = guest.field(say("lobby.name"));
        JButton claiming = link(say("lobby.desk.open"), claim);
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
                say("lobby.signIn.guest"),
                () -> session.send(new Request.Guest(name.getText()), guest::fail),
                link(say("lobby.logIn"), logIn),
                link(say("lobby.register"), register),
                claiming);
    }

    private JTextField buildLogIn() {
        JTextField email = logIn.field(say("lobby.email"));
        JTextField password = logIn.password(say("lobby.password"));
        securityNotes.aboutPasswords(logIn);
        logIn.finish(
                say("lobby.logIn"),
                () -> session.send(new Request.LogIn(email.getText(), password.getText()), logIn::fail),
                link(say("lobby.logIn.forgot"), forgot),
                link(say("lobby.register"), register),
                link(say("lobby.back"), guest));
        return email;
    }

    private void buildRegistering(JTextField knownEmail) {
        JTextField name = register.field(say("lobby.register.name"));
        JTextField email = emailField(register, knownEmail);
        JTextField password = newPasswordField(register);
        JTextField code = confirm.field(say("lobby.code"));
        Supplier<Request> request = () -> new Request.Register(name.getText(), email.getText(), password.getText());
        securityNotes.aboutPasswords(register);
        securityNotes.aboutMail(register);
        securityNotes.aboutMail(confirm);
        register.finish(
                say("lobby.register"),
                () -> askForCode(request.get(), register, confirm, code),
                link(say("lobby.logIn"), logIn),
                link(say("lobby.back"), guest));
        confirm.finish(
                say("lobby.confirm"),
                () -> session.send(
                        new Request.Confirm(email.getText(), code.getText(), password.getText()), confirm::fail),
                Styles.link(say("lobby.code.sendNew"), () -> askForCode(request.get(), confirm, confirm, code)),
                link(say("lobby.back"), register));
    }

    private void buildResetting(JTextField knownEmail) {
        JTextField email = emailField(forgot, knownEmail);
        JTextField code = reset.field(say("lobby.code"));
        JTextField password = newPasswordField(reset);
        Supplier<Request> request = () -> new Request.ForgotPassword(email.getText());
        securityNotes.aboutMail(forgot);
        securityNotes.aboutPasswords(reset);
        securityNotes.aboutMail(reset);
        forgot.finish(
                say("lobby.code.send"),
                () -> askForCode(request.get(), forgot, reset, code),
                link(say("lobby.back"), logIn));
        reset.finish(
                say("lobby.password.reset.submit"),
                () -> session.send(
                        new Request.ResetPassword(email.getText(), code.getText(), password.getText()), reset::fail),
                Styles.link(say("lobby.code.sendNew"), () -> askForCode(request.get(), reset, reset, code)),
                link(say("lobby.back"), forgot));
    }

    private void buildChanging(Runnable back) {
        JTextField old = change.password(say("lobby.password.current"));
        JTextField chosen = newPasswordField(change);
        securityNotes.aboutPasswords(change);
        change.finish(
                say("lobby.password.change.submit"),
                () -> session.send(new Request.ChangePassword(old.getText(), chosen.getText()), change::fail),
                Styles.link(say("lobby.back"), back));
    }

    private static JTextField newPasswordField(FormPage form) {
        return form.password(say("lobby.password.new", Protocol.MIN_PASSWORD_LENGTH));
    }

    /** An address typed on one form is there on the others. */
    private static JTextField emailField(FormPage form, JTextField known) {
        JTextField email = form.field(say("lobby.email"));
        email.setDocument(known.getDocument());
        return email;
    }

    private boolean askForCode(Request request, FormPage from, FormPage next, JTextField code) {
        afterCode = email -> {
            String first = isMailed ? "lobby.code.mailed" : "lobby.code.held";
            String again = isMailed ? "lobby.code.mailedNew" : "lobby.code.heldNew";
            next.setBlurb(say(from.equals(next) ? again : first, email));
            code.setText("");
            next.openIn(pageStack);
        };
        return session.send(request, from::fail);
    }

    private JButton link(String text, FormPage target) {
        return Styles.link(text, () -> target.openIn(pageStack));
    }
}
