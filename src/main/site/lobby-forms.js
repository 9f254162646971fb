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
  next.querySelector('p').textContent = isMailed
    ? `Enter the code from the mail to ${email}.`
    : `This server sends no mail. Wait for whoever runs it, or ask them for the code for ${email}.`;
  showPage(next.id);
});
on('Applicants', () => {
  if (!byId('ClaimServer').hidden) {
    showPage('Guest');
    tell('Those who register will show here, for you to confirm.');
  }
});
on('SignedIn', forgetPasswords);
on('PasswordChanged', () => {
  forgetPasswords();
  showPage('hall');
  tell('Your password is changed.');
});
