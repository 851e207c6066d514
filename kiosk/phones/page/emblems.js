// A player's emblem, as it is on the box's ring. The box writes signs.js: see signs.py.

import { $ } from "./dom.js";
import { EMBLEMS, SHAPES } from "./signs.js";

export function makeEmblem(number) {
  const emblem = $("emblem").content.firstElementChild.cloneNode(true);
  const [name, colour] = EMBLEMS[number - 1];
  emblem.querySelector("circle").setAttribute("fill", colour);
  emblem.querySelector("path").setAttribute("d", SHAPES[name]);
  return emblem;
}
