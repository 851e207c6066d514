// The cover, and the card that is in the document only while a thumb is down on it.

import { $, label, write } from "./dom.js";
import { FACES } from "./signs.js";

const HOLDING_KEYS = [" ", "Enter"];
const READ_OUT_FOR = 15000; // ms

export class Cover {
  constructor({ onChange, onLook }) {
    Object.assign(this, { onChange, onLook, card: null, isHeld: false });
    for (const [side, outline] of Object.entries(FACES)) $(side).setAttribute("d", outline);
    const cover = $("cover");
    cover.onpointerdown = (event) => {
      cover.setPointerCapture(event.pointerId);
      this.hold(true);
    };
    cover.onkeydown = ({ key }) => HOLDING_KEYS.includes(key) && this.hold(true);
    const release = () => this.hold(false);
    for (const type of ["pointerup", "pointercancel", "lostpointercapture", "keyup"]) {
      cover.addEventListener(type, release);
    }
    addEventListener("blur", release);
    document.addEventListener("visibilitychange", release);
    // A long press would bring a menu, a magnifier or a buzz.
    for (const type of ["contextmenu", "touchstart"]) {
      cover.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    $("read-out").onclick = () => this.readOut();
  }

  hold(isHeld) {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.onChange();
  }

  draw(words, card) {
    if (JSON.stringify(card) !== JSON.stringify(this.card)) write($("spoken"), "");
    this.card = card;
    this.isHeld &&= Boolean(words);
    label($("cover"), words);
    $("read-out").hidden = !words;
    const shown = this.isHeld ? card : null;
    const symbol = shown ? (shown.is_infected ? "#infected" : "#innocent") : "#diamond";
    $("card-symbol").setAttribute("href", symbol);
    write($("card-title"), shown?.title ?? "");
    write($("card-text"), shown?.text ?? "");
    if (shown) this.onLook();
  }

  // For a screen reader, and only when it is asked. The screen stays covered.
  readOut() {
    if (!this.card) return;
    $("spoken").textContent = `${this.card.title}. ${this.card.text}`;
    clearTimeout(this.forgetting);
    this.forgetting = setTimeout(() => write($("spoken"), ""), READ_OUT_FOR);
    this.onLook();
  }
}
