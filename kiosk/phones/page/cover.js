// The cover, and the card that is in the document only while a thumb is held on it.

import { $, fill, label, make, write } from "./dom.js";
import { Settling } from "./settling.js";
import { FACES } from "./signs.js";

const HOLDING_KEYS = [" ", "Enter"];
const A_HOLD = 400; // ms: any shorter, and it was a tap
const A_LOOK = 400; // ms for which the card must then show
const READ_OUT_FOR = 15000; // ms
const [LARGEST, SMALLEST] = [17, 9]; // px, of the card's words

export class Cover {
  constructor({ onLook }) {
    Object.assign(this, { onLook, words: "", card: null, isHeld: false, isDown: false });
    this.settling = new Settling(() => this.redraw());
    const cover = $("cover");
    cover.onpointerdown = (event) => {
      cover.setPointerCapture(event.pointerId);
      this.press();
    };
    cover.onkeydown = ({ key }) => HOLDING_KEYS.includes(key) && this.press();
    const release = () => this.release();
    for (const type of ["pointerup", "pointercancel", "lostpointercapture", "keyup"]) {
      cover.addEventListener(type, release);
    }
    addEventListener("blur", release);
    // A long press would bring a menu, a magnifier or a buzz.
    for (const type of ["contextmenu", "touchstart"]) {
      cover.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    $("read-out").onclick = () => this.readOut();
  }

  press() {
    if (this.isDown || !this.settling.isOver) return;
    this.isDown = true;
    this.holding = setTimeout(() => {
      this.isHeld = true;
      this.redraw();
    }, A_HOLD);
  }

  release() {
    clearTimeout(this.holding);
    this.isDown = false;
    this.isHeld = false;
    this.redraw();
  }

  // The cover never moves, so a thumb can stay on it from one card to the next.
  draw(words, card) {
    if (JSON.stringify(card) !== JSON.stringify(this.card)) write($("spoken"), "");
    Object.assign(this, { words, card });
    this.settling.watch(Boolean(words));
    if (words) this.redraw();
    else this.release();
  }

  redraw() {
    label($("cover"), this.words);
    $("cover").setAttribute("aria-disabled", !this.settling.isOver);
    $("read-out").hidden = !this.words;
    const shown = this.isHeld ? this.card : null;
    const face = shown ? FACES[shown.is_infected ? "infected" : "innocent"] : "";
    $("card").hidden = !this.isHeld;
    $("captions").classList.toggle("under-the-card", this.isHeld);
    $("card-face").setAttribute("d", face);
    $("card-picture").setAttribute("d", shown?.picture ?? "");
    write($("card-title"), shown?.title ?? "");
    fill($("card-lines"), shown?.lines ?? [], (line) => make("p", line));
    if (shown) {
      fit($("card-lines"));
      this.looking ||= setTimeout(() => this.look(), A_LOOK);
    } else {
      clearTimeout(this.looking);
      this.looking = null;
    }
  }

  look() {
    this.looking = null;
    this.onLook();
  }

  // For a screen reader, and only when it is asked. The screen stays covered.
  readOut() {
    if (!this.card || !this.settling.isOver) return;
    $("spoken").textContent = [`${this.card.title}.`, ...this.card.lines].join(" ");
    clearTimeout(this.forgetting);
    this.forgetting = setTimeout(() => write($("spoken"), ""), READ_OUT_FOR);
    this.onLook();
  }
}

// The card keeps its size, whatever is on it, so its words give way.
function fit(lines) {
  for (let size = LARGEST; size >= SMALLEST; size--) {
    lines.style.fontSize = `${size}px`;
    if (lines.scrollHeight <= lines.clientHeight) return;
  }
}
