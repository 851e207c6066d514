// The grid of names, with its marks, pips and picks.

import { $, fill, make, sizeName, write } from "./dom.js";
import { makeEmblem } from "./emblems.js";
import { word } from "./words.js";

export function drawChoices({ choices, marked, votes }, picks, onTouch) {
  fill($("choices"), choices, ({ seat, name }) => {
    const key = $("choice").content.firstElementChild.cloneNode(true);
    write(key.querySelector("[dir]"), name);
    sizeName(key, name);
    key.append(makeEmblem(seat));
    key.onclick = () => onTouch(seat);
    return key;
  });
  choices.forEach(({ seat }, i) => {
    const key = $("choices").children[i];
    const isMarked = marked.includes(seat);
    const pips = votes.filter((vote) => vote === seat);
    key.classList.toggle("marked", isMarked);
    key.querySelector("use").setAttribute("href", isMarked ? "#burst" : "#diamond");
    fill(key.querySelector(".pips"), pips, () => make("span"));
    key.setAttribute("aria-pressed", picks.includes(seat));
    // A screen reader gives a description only for the key that the guest has moved to.
    const count = pips.length ? word("votes").replace("{n}", pips.length) : "";
    key.setAttribute("aria-description", `${isMarked ? word("marked") : ""} ${count}`.trim());
  });
}
