// The picture of a finished game.
//
// The box offers it only at the ending, so the page keeps a copy. That can be saved until the next
// game's first night, and again whenever the page is not at a seat.

import { follow } from "./captions.js";
import { $, fill, make } from "./dom.js";
import { languageQuery } from "./language.js";
import { word } from "./words.js";

let copy = null; // its address
let isFresh = false; // no night has fallen since

export function drawStory({ story, is_dark }) {
  const address = `/story/${story}.png?${languageQuery()}`;
  fill($("story"), story ? [address] : [], makePicture);
  document.documentElement.classList.toggle("telling", Boolean(story));
  $("save").hidden = !story;
  $("save").href = address;
  if (is_dark) isFresh = false;
  offerTheCopy();
}

function makePicture(src) {
  async function onload() {
    follow();
    const picture = await fetch(src).then((answer) => answer.ok && answer.blob()).catch(() => null);
    if (picture) keep(picture);
  }
  return Object.assign(make("img"), { src, alt: word("story"), onload });
}

function keep(picture) {
  if (copy) URL.revokeObjectURL(copy);
  copy = URL.createObjectURL(picture);
  $("save-after").href = $("save-at-notice").href = copy;
  isFresh = true;
  offerTheCopy();
}

function offerTheCopy() {
  $("save-after").hidden = !isFresh || !$("save").hidden;
  $("save-at-notice").hidden = !copy;
}
