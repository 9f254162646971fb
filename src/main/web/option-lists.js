'use strict';

/**
 * Shows a list for each option. Lists that stay are kept, so that one can be stepped through by the arrow keys.
 * `picked` hears a name, a value, and whether it came from the keys.
 */
function showOptionLists(options, picked) {
  const box = byId('options');
  const wanted = options.map(option => {
    const label = box.querySelector(`[name="${option.name}"]`)?.parentNode ?? optionList(option.name);
    const list = label.lastChild;
    label.firstChild.textContent = option.label;
    list.replaceChildren(...option.presets.map(({label, value}) => new Option(label, value, false, value === option.value)));
    list.onchange = () => picked(option.name, list.value, list.dataset.keyed === 'true');
    return label;
  });
  [...box.children].filter(label => !wanted.includes(label)).forEach(label => label.remove());
  wanted.forEach((label, place) => box.children[place] === label || box.insertBefore(label, box.children[place] ?? null));
}

function optionList(name) {
  const list = create('select', {name});
  list.addEventListener('keydown', () => list.dataset.keyed = true);
  list.addEventListener('pointerdown', () => list.dataset.keyed = false);
  return create('label', {}, create('span'), list);
}
