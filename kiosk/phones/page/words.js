// The page's own labels, which come from the box: see page_words.py.

import { write } from "./dom.js";
import { languageQuery } from "./language.js";
import { keep, recall } from "./storage.js";

let words = {};

export const word = (key) => words[key] ?? "";

export function setWords(latest) {
  words = latest;
  keep("words", words);
  document.title = word("title");
  document.documentElement.lang = word("language");
  for (const element of document.querySelectorAll("[data-word]")) {
    write(element, word(element.dataset.word));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.dataset.label));
  }
}

// For a browser that can't reach the box's line.
export async function fetchWords() {
  const response = await fetch(`/page/words.json?${languageQuery()}`);
  setWords(await response.json());
}

setWords(recall("words") ?? {});
