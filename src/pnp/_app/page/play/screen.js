// The Play screen.

import { board } from "../shell/board.js";
import { h } from "../shell/dom.js";

export function render() {
  return h("img", { src: board().view.layout?.picture, alt: "" });
}
