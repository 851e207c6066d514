// The grid of names.

import { $, fill, make, sizeName } from "./dom.js";
import { makeEmblem } from "./emblems.js";

const FEW = 6; // names, which have room for two columns

export function drawChoices(choices, { shownAsPicked, isLive, onTouch }) {
  const grid = $("choices");
  grid.hidden = !choices.length;
  grid.classList.toggle("many", choices.length > FEW);
  fill(grid, choices, ({ seat, name, emblem }) => {
    const key = Object.assign(make("button"), { className: "key name" });
    key.append(Object.assign(make("span", name), { dir: "auto" }), makeEmblem(emblem));
    sizeName(key, name);
    key.onclick = () => onTouch(seat);
    return key;
  });
  choices.forEach(({ seat }, place) => {
    grid.children[place].disabled = !isLive;
    grid.children[place].setAttribute("aria-pressed", shownAsPicked.includes(seat));
  });
  hintAtMore();
}

function hintAtMore() {
  const { scrollHeight, scrollTop, clientHeight } = $("scroller");
  $("more").hidden = scrollHeight - scrollTop - clientHeight < 8;
}

$("scroller").addEventListener("scroll", hintAtMore, { passive: true });
new ResizeObserver(hintAtMore).observe($("scroller"));
$("more").onclick = () => $("scroller").scrollBy(0, $("scroller").clientHeight * 0.7);
