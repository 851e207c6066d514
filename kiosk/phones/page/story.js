// The picture of a finished game.
//
// It is shown at the ending. The page keeps a copy, which can be saved until the next game's first
// night, and again whenever the page is not at a seat, as when the box has stopped using phones.

import { follow } from "./captions.js";
import { $, fill, label, make } from "./dom.js";
import { languageQuery } from "./language.js";
import { word } from "./words.js";

let askedFor = null; // the address of the latest picture
let copy = null; // the address of its copy
let isOfTheLastGame = false; // no night has fallen since it came
let hasRoomForIt = false;

export function drawStory({ story, is_dark, cover }) {
  const address = story && `/story/${story.name}.png?${languageQuery()}`;
  const isShown = Boolean(story?.is_shown);
  const makePicture = (src) => Object.assign(make("img"), { src, alt: word("story"), onload: follow });
  fill($("story"), isShown ? [address] : [], makePicture);
  document.documentElement.classList.toggle("telling", isShown);
  $("save").hidden = !isShown;
  $("save").href = address;
  if (address && address !== askedFor && !is_dark) keepACopy(address);
  if (is_dark) isOfTheLastGame = false;
  hasRoomForIt = !isShown && !cover;
  offerTheCopy();
}

async function keepACopy(address) {
  askedFor = address;
  const picture = await fetch(address).then((answer) => answer.ok && answer.blob()).catch(() => null);
  if (!picture) return;
  if (copy) URL.revokeObjectURL(copy);
  copy = URL.createObjectURL(picture);
  $("save-after").href = $("save-at-notice").href = copy;
  isOfTheLastGame = true;
  offerTheCopy();
}

function offerTheCopy() {
  const words = copy ? word(isOfTheLastGame ? "save_last_story" : "save_earlier_story") : "";
  label($("save-after"), isOfTheLastGame && hasRoomForIt ? words : "");
  label($("save-at-notice"), words);
}
