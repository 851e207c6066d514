// Draws a seat's view, and answers it. The fields are those of `PhoneView`.

import { follow } from "./captions.js";
import { drawChoices } from "./choices.js";
import { countDown } from "./clock.js";
import { Cover } from "./cover.js";
import { $, fill, label, make, showOnly, write } from "./dom.js";
import { makeEmblem } from "./emblems.js";
import { evenLight } from "./light.js";
import { word } from "./words.js";

const REFUSAL_FOR = 4000; // ms
const SETTLING = 500; // ms in which a touch was meant for the keys that were there before

export class Seat {
  constructor(send) {
    this.send = send;
    this.view = null;
    this.mine = {}; // what has been done here, which the box may not have told us back yet
    this.unfolded = new Set();
    this.cover = new Cover({ onChange: () => this.draw(), onLook: () => this.look() });
    $("cast").onclick = () => this.cast(this.picks);
    $("abstain").onclick = () => this.cast([]);
    $("switch").onclick = () => this.toggle();
    $("scroller").addEventListener("scroll", evenLight, { passive: true });
    addEventListener("resize", evenLight);
    document.fonts.addEventListener("loadingdone", evenLight);
  }

  get picks() {
    const picks = this.mine.picks ?? this.view.answer.picks;
    return picks.filter((pick) => this.view.choices.some(({ seat }) => seat === pick));
  }

  get isOn() {
    return this.mine.isOn ?? this.view.answer.is_on;
  }

  show(view) {
    const isNew = view.question !== this.view?.question;
    this.view = view;
    if (isNew) this.begin();
    if (this.mine.isOn === view.answer.is_on) delete this.mine.isOn;
    showOnly("seat");
    countDown(view.seconds_left, isNew);
    this.draw();
    if (isNew) $("scroller").scrollTop = 0;
    follow();
  }

  begin() {
    this.mine = {};
    this.isSettling = true;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.isSettling = false;
      this.draw();
    }, SETTLING);
  }

  refuse({ text }) {
    this.mine = {};
    write($("refusal"), text);
    clearTimeout(this.refusing);
    this.refusing = setTimeout(() => write($("refusal"), ""), REFUSAL_FOR);
    this.draw();
  }

  // Takes every secret out of the document. A dark page stays dark.
  clear() {
    if (this.view) {
      const bare = { choices: [], task: "", cover: "", card: null };
      this.view = { ...this.view, ...bare };
      this.draw();
    }
    this.view = null;
    countDown(null);
  }

  answer(type, fields) {
    this.send({ type, question: this.view.question, ...fields });
  }

  touch(seat) {
    const { cast, picks: most } = this.view;
    if (this.mine.isSent) return;
    const others = this.picks.filter((pick) => pick !== seat);
    const takesBack = cast && most > 1 && this.picks.includes(seat);
    this.mine.picks = takesBack ? others : [...others, seat].slice(-most);
    if (!cast) this.answer("picks", { seats: this.mine.picks });
    this.draw();
  }

  cast(seats) {
    this.mine.isSent = true;
    this.answer("picks", { seats });
    this.draw();
  }

  toggle() {
    this.mine.isOn = !this.isOn;
    this.answer("switch", { is_on: this.mine.isOn });
    this.draw();
  }

  look() {
    if (!this.view.question || this.mine.hasLooked || this.view.answer.has_looked) return;
    this.mine.hasLooked = true;
    this.answer("look");
  }

  draw() {
    const { view } = this;
    if (!view) return;
    const isCast = view.answer.is_cast;
    const choices = isCast ? [] : view.choices; // so that a neighbour can't see the pick
    fill($("own-emblem"), view.seat ? [view.seat] : [], makeEmblem);
    write($("owner"), view.name);
    write($("title"), view.title);
    write($("detail"), view.detail);
    write($("task"), view.task);
    write($("done"), isCast ? word("is_cast") : "");
    drawChoices({ ...view, choices }, this.picks, (seat) => this.touch(seat));
    $("choices").hidden = !choices.length;
    fill($("listings"), view.listings, (...each) => this.makeListing(...each));
    this.drawKeys();
    this.cover.draw(view.cover, view.card);
    const looks = {
      night: view.is_dark,
      dark: view.is_dark || this.cover.isHeld,
      uncovered: this.cover.isHeld,
      asking: choices.length > 0,
      "card-alone": view.is_dark && Boolean(view.cover) && !view.choices.length,
    };
    for (const [name, isOn] of Object.entries(looks)) {
      document.documentElement.classList.toggle(name, isOn);
    }
    evenLight();
  }

  drawKeys() {
    const { view } = this;
    label($("cast"), view.cast);
    label($("abstain"), view.abstain);
    $("ballot-keys").hidden = view.answer.is_cast || !(view.cast || view.abstain);
    $("cast").disabled = Boolean(this.mine.isSent) || !this.picks.length;
    $("abstain").disabled = Boolean(this.mine.isSent) || this.isSettling;
    write($("switch-label"), view.switch);
    $("switch").hidden = !view.switch;
    $("switch").setAttribute("aria-checked", this.isOn);
  }

  makeListing({ title, rows }, place, all) {
    // Titles can repeat, and the newest comes first, so those are told apart from the last.
    const key = `${all.slice(place).filter((other) => other.title === title).length} ${title}`;
    const [listing, list] = [make("details"), make("ul")];
    list.append(...rows.map((row) => make("li", row)));
    listing.append(make("summary", title), list);
    listing.open = this.unfolded.has(key);
    listing.ontoggle = () => {
      this.unfolded[listing.open ? "add" : "delete"](key);
      follow();
    };
    return listing;
  }
}
