// Keeps a dark screen's light the same, whatever its secret is: a glow shows on a face.
//
// All that is private is measured, in square CSS pixels of full ink, and the frame round the screen
// is shaded to give that much less. What would outshine the whole frame is dimmed to match it.

import { $ } from "./dom.js";

const GAMMA = 2.2;
const SMALLEST = 10; // px
const SYMBOL_BOX = 24; // the side of a symbol's viewBox

const LINEAR = Array.from({ length: 256 }, (_, level) => (level / 255) ** GAMMA);
const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d", { willReadFrequently: true });
const inks = new Map();
document.fonts.addEventListener("loadingdone", () => inks.clear());

export function evenLight() {
  const root = document.documentElement;
  if (!root.classList.contains("dark") || $("seat").hidden) return;
  const sum = ringArea($("ballast"));
  const lit = lightOfText($("task")) + lightOfCard() + lightOfChoices();
  root.style.setProperty("--dimmed", Math.min(sum / lit, 1) ** (1 / GAMMA));
  $("ballast").style.opacity = Math.max(1 - lit / sum, 0) ** (1 / GAMMA);
}

function lightOfCard() {
  if (!$("card").offsetHeight) return 0;
  const words = lightOfText($("card-title")) + lightOfText($("card-text"));
  const box = $("card").querySelector("svg").getBoundingClientRect();
  const side = Math.min(box.width, box.height);
  const outline = document.querySelector($("card-symbol").getAttribute("href")).getAttribute("d");
  const symbol = inkOf(`${side} ${outline}`, side, side, () => {
    pen.translate(side / 2, side / 2);
    pen.scale(side / SYMBOL_BOX, side / SYMBOL_BOX);
    pen.fill(new Path2D(outline), "evenodd");
  });
  return words + symbol;
}

// Only what has not been scrolled out of sight. Every name has a symbol, so those need no count.
function lightOfChoices() {
  if (document.documentElement.classList.contains("uncovered")) return 0;
  const sight = $("scroller").getBoundingClientRect();
  let light = 0;
  for (const ring of document.querySelectorAll('[aria-pressed="true"] .ring')) {
    light += ringArea(ring, sight);
  }
  for (const pip of document.querySelectorAll(".pips > *")) {
    light += area(pip.getBoundingClientRect(), 0, sight);
  }
  return light;
}

function ringArea(element, sight = { top: -Infinity, bottom: Infinity }) {
  const box = element.getBoundingClientRect();
  const border = parseFloat(getComputedStyle(element).borderTopWidth);
  return area(box, 0, sight) - area(box, border, sight);
}

function area(box, inset, sight) {
  const height = Math.min(box.bottom - inset, sight.bottom) - Math.max(box.top + inset, sight.top);
  return Math.max(height, 0) * Math.max(box.width - 2 * inset, 0);
}

// The text is first made to fit its box, so that all of it shows.
function lightOfText(element) {
  if (!element.textContent) return 0;
  element.style.fontSize = "";
  const style = getComputedStyle(element);
  let size = parseFloat(style.fontSize);
  while (size > SMALLEST && element.scrollHeight > element.clientHeight + size / 8) {
    element.style.fontSize = `${--size}px`;
  }
  const font = `${size}px ${style.fontFamily}`;
  let light = 0;
  for (const word of element.textContent.split(" ")) {
    pen.font = font;
    const width = pen.measureText(word).width + size;
    light += inkOf(`${font} ${word}`, width, 2 * size, () => {
      pen.font = font;
      pen.fillText(word, size / 2, size * 1.5);
    });
  }
  return light;
}

// The light of what `draw` draws, at the screen's own resolution.
function inkOf(name, width, height, draw) {
  const scale = devicePixelRatio;
  const key = `${scale} ${name}`;
  if (!inks.has(key)) {
    canvas.width = Math.ceil(width * scale) + 1;
    canvas.height = Math.ceil(height * scale) + 1;
    pen.scale(scale, scale);
    pen.fillStyle = getComputedStyle($("ballast")).borderTopColor;
    draw();
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    let light = 0;
    for (let alpha = 3; alpha < data.length; alpha += 4) light += LINEAR[data[alpha]];
    inks.set(key, light / scale ** 2);
  }
  return inks.get(key);
}
