'use strict';

// What the lobby's pages share. Other people's words only ever become text nodes.

/** What listens for each type of notice. */
const listeners = {};
const on = (type, listener) => (listeners[type] ??= []).push(listener);

const tell = message => byId('notice').textContent = message;

function showPage(id) {
  if (byId(id).hidden) {
    for (const page of byId('pages').children) {
      page.hidden = page.id !== id;
    }
    const fields = [...byId(id).elements ?? []].filter(field => field.matches('input'));
    (fields.find(field => !field.value) ?? fields[0])?.focus();
  }
}

/** Replaces an element's children only if they would differ, so that a button stays under a finger or the keyboard. */
function fill(element, things, describe) {
  const state = JSON.stringify(things);
  if (element.state !== state) {
    element.state = state;
    element.replaceChildren(...things.map(describe));
  }
}

const offerButton = ({label, isMain, action}) => create('button', {type: 'button', className: isMain ? 'main' : '', onclick() {
  tell('');
  action();
  showView();
}}, label);

const offerLinks = offers => create('span', {className: 'links'}, ...offers.map(offerButton));
