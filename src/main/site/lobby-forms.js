'use strict';

// The forms for signing in, for passwords, and for a line of text.

/** Where a code leads after each form that asks for one. */
const AFTER_CODE = {Register: 'Confirm', ForgotPassword: 'ResetPassword'};

/** The request that asked for the latest code, whose address and password go with that code. */
let asked = {};
let isMailed = true;

function submit(form) {
  const request = {...(Object.values(AFTER_CODE).includes(form.id) && asked), ...Object.fromEntries(new FormData(form)), type: form.id};
  const alert = form.querySelector('[role=alert]');
  const refused = message => {
    if (alert) {
      alert.textContent = message;
    } else {
      tell(message);
      form.elements[0].value ||= request[form.elements[0].name];
    }
  };
  tell('');
  alert?.replaceChildren();
  if (form.id in AFTER_CODE) {
    asked = request;
  }
  const isSent = form.id === 'ClaimServer' ? lobby.claim(request.key, refused) : lobby.send(request, refused);
  if (isSent && !alert) {
    form.reset();
  }
}

function forgetPasswords() {
  asked = {};
  document.querySelectorAll('[type=password]').forEach(field => field.value = '');
}

addEventListener('submit', event => {
  event.preventDefault();
  submit(event.target);
});
document.querySelectorAll('[data-page]').forEach(link => link.addEventListener('click', () => showPage(link.dataset.page)));
byId('Guest').elements.name.value = kept('localStorage', 'name');

on('Hello', ({mailInOutbox}) => {
  isMailed = !mailInOutbox;
  document.querySelector('[data-page=ClaimServer]').hidden = isMailed;
});
on('CodeSent', ({email}) => {
  const next = byId(AFTER_CODE[asked.type]);
  next.reset();
  next.querySelector('p').textContent = say(isMailed ? 'lobby.code.mailed' : 'lobby.code.unmailed', email);
  showPage(next.id);
});
on('Applicants', () => {
  if (!byId('ClaimServer').hidden) {
    showPage('Guest');
    tell(say('lobby.desk.opened'));
  }
});
on('SignedIn', forgetPasswords);
on('PasswordChanged', () => {
  forgetPasswords();
  showPage('hall');
  tell(say('lobby.password.changed'));
});
