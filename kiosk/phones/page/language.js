// This phone's language: its owner's choice, or else its browser's.

import { $ } from "./dom.js";
import { keep, recall } from "./storage.js";

export function languageQuery() {
  const wanted = [recall("language"), ...navigator.languages].filter(Boolean);
  return new URLSearchParams({ language: wanted.join(",") });
}

export function offerLanguages(names, onChoice) {
  const list = $("language");
  list.replaceChildren(...Object.entries(names).map(([code, name]) => new Option(name, code)));
  const code = document.documentElement.lang.replace(/-/g, "_");
  list.value = code in names ? code : code.split("_")[0];
  list.onchange = () => {
    keep("language", list.value);
    onChoice();
  };
}
