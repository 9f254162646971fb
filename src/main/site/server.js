'use strict';

// Adds the ways to the lobby to the arcade page.

byId('buttons').after(create('div', {id: 'online'}, ...[['Invite friends', '#invite'], ['Race online', '']].map(([words, errand]) =>
  create('button', {type: 'button', onclick: () => location.assign(`lobby.html${errand}`)}, words))));
