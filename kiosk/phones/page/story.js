// The picture of a finished game.
//
// The box offers it only at the ending. The page keeps a copy, which can be saved until the page
// next goes dark, even once the box has stopped using phones.

import { follow } from "./captions.js";
import { $, fill, make } from "./dom.js";
import { languageQuery } from "./language.js";
import { word } from "./words.js";

let copy = null; // its address
let isOnShow = false;

export function drawStory({ story, is_dark }) {
  const address = `/story/${story}.png?${languageQuery()}`;
  isOnShow = Boolean(story);
  fill($("story"), isOnShow ? [address] : [], makePicture);
  document.documentElement.classList.toggle("telling", isOnShow);
  $("save").hidden = !isOnShow;
  $("save").href = address;
  keep(is_dark ? null : copy);
}

function makePicture(src) {
  async function onload() {
    follow();
    const answer = await fetch(src).catch(() => null);
    if (answer?.ok) keep(URL.createObjectURL(await answer.blob()));
  }
  return Object.assign(make("img"), { src, alt: word("story"), onload });
}

function keep(address) {
  if (copy && copy !== address) URL.revokeObjectURL(copy);
  copy = address;
  $("save-after").hidden = !copy || isOnShow;
  $("save-at-notice").hidden = !copy;
  for (const key of [$("save-after"), $("save-at-notice")]) key.href = copy ?? "";
}
