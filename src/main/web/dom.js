'use strict';

const GemcadeGame = customElements.get('gemcade-game');

const byId = id => document.getElementById(id);

function create(tag, properties = {}, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}
