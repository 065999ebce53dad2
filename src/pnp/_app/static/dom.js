// Small helpers. Text only ever enters the page as text nodes, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const art = (name, alt = "") =>
  element("img", { src: `/_private/art/${name}`, alt, title: alt, draggable: false });

// Rebuilds a part only when its shape changes, so that focus and open sections stay.
export function shaped(node, shape, build) {
  const key = JSON.stringify(shape);
  if (node.dataset.shape !== key) {
    node.dataset.shape = key;
    node.replaceChildren(...build());
  }
}

export function offer(select, options, chosen = options[0][0]) {
  shaped(select, options, () =>
    options.map(([value, label]) => new Option(label, value, false, value === chosen)),
  );
}

let fading;
export function toast(message) {
  const note = $("toast");
  note.textContent = message;
  note.togglePopover(false);
  note.showPopover();
  clearTimeout(fading);
  fading = setTimeout(() => note.togglePopover(false), 3000 + 50 * message.length);
}
