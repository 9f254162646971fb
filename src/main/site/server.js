'use strict';

// Adds the ways to the lobby to the arcade page.

byId('buttons').after(create('div', {id: 'online'}, ...[['page.invite', '#invite'], ['page.online', '']].map(([key, errand]) => {
  const button = create('button', {type: 'button', onclick: () => location.assign(`lobby.html${errand}`)});
  button.dataset.say = key;
  return button;
})));
