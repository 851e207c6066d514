// Draws a seat's view, and answers it. The fields are those of `PhoneView`.
//
// Nothing outside the card may differ between the sides, and in the dark that includes the picks.

import { follow } from "./captions.js";
import { drawChoices } from "./choices.js";
import { Clock } from "./clock.js";
import { Cover } from "./cover.js";
import { $, fill, label, make, showOnly, write } from "./dom.js";
import { makeEmblem } from "./emblems.js";
import { Settling } from "./settling.js";
import { drawStory } from "./story.js";
import { word } from "./words.js";

const REFUSAL_FOR = 4000; // ms
const DOUBLE_TAP = 600; // ms

export class Seat {
  constructor(send) {
    this.send = send;
    this.view = null;
    this.mine = null; // the answer as it stands here, which the box may not have told us back yet
    this.toggledAt = -Infinity;
    this.unfolded = new Set();
    this.keys = new Settling(() => this.draw());
    this.clock = new Clock(() => this.draw());
    this.cover = new Cover({ onLook: () => this.look() });
    $("cast").onclick = () => this.answer({ is_cast: true });
    $("abstain").onclick = () => this.answer({ picks: [], is_cast: true });
    $("switch").onclick = () => this.toggle();
    $("leave").onclick = () => this.send({ type: "leave" });
  }

  show(view) {
    const isNew = view.question !== this.view?.question;
    this.view = view;
    if (isNew) this.mine = view.answer;
    this.keys.watch(`${view.question} ${view.leave}`);
    showOnly("seat");
    this.clock.set(view.seconds_left, isNew);
    this.draw();
    if (isNew) $("scroller").scrollTop = 0;
    follow();
  }

  refuse({ text }) {
    this.mine = this.view?.answer;
    write($("refusal"), text);
    clearTimeout(this.refusing);
    this.refusing = setTimeout(() => write($("refusal"), ""), REFUSAL_FOR);
    this.draw();
  }

  // Takes every secret out of the document. A dark page stays dark.
  clear() {
    this.view = null;
    this.cover.draw("", null);
    this.keys.watch(null);
    this.clock.set(null);
  }

  answer(change) {
    this.mine = { ...this.mine, ...change };
    this.send({ type: "answer", question: this.view.question, ...this.mine });
    this.draw();
  }

  // A second touch undoes nothing, since it may be a double tap.
  touch(seat) {
    const others = this.mine.picks.filter((pick) => pick !== seat);
    this.answer({ picks: [...others, seat].slice(-this.view.picks) });
  }

  toggle() {
    if (performance.now() - this.toggledAt < DOUBLE_TAP) return;
    this.toggledAt = performance.now();
    this.answer({ is_on: !this.mine.is_on });
  }

  look() {
    if (this.view.question && !this.mine.has_looked) this.answer({ has_looked: true });
  }

  draw() {
    const { view, mine } = this;
    if (!view) return;
    const choices = view.answer.is_cast ? [] : view.choices; // so that a neighbour can't see the pick
    const canChoose = this.keys.isOver && !this.clock.isUp && !mine.is_cast;
    document.documentElement.classList.toggle("dark", view.is_dark);
    document.documentElement.classList.toggle("asking", choices.length > 0);
    fill($("own-emblem"), view.emblem ? [view.emblem] : [], makeEmblem);
    write($("owner"), view.name);
    write($("title"), view.title);
    write($("detail"), this.detail());
    write($("done"), view.answer.is_cast ? word("is_taken") : "");
    fill($("listings"), view.listings, (...each) => this.makeListing(...each));
    drawStory(view);
    this.drawKeys(canChoose);
    this.cover.draw(view.cover, this.card());
    drawChoices(choices, {
      shownAsPicked: view.is_dark ? [] : mine.picks,
      isLive: canChoose,
      onTouch: (seat) => this.touch(seat),
    });
  }

  detail() {
    const { view } = this;
    if (view.answer.is_cast) return "";
    return view.is_dark && view.answer.picks.length === view.picks ? word("is_taken") : view.detail;
  }

  card() {
    const { card, choices } = this.view;
    const names = this.mine.picks.map((pick) => choices.find(({ seat }) => seat === pick).name);
    if (!card || !names.length) return card;
    const [task, ...rest] = card.lines;
    return { ...card, lines: [task, `${word("you_chose")} ${names.join(", ")}`, ...rest] };
  }

  drawKeys(canChoose) {
    const { view, mine } = this;
    label($("cast"), view.cast);
    label($("abstain"), view.abstain);
    label($("leave"), view.leave);
    write($("switch-label"), view.switch);
    $("ballot-keys").hidden = view.answer.is_cast || !(view.cast || view.abstain);
    $("switch").hidden = !view.switch;
    $("switch").setAttribute("aria-checked", mine.is_on);
    $("cast").disabled = !canChoose || !mine.picks.length;
    $("abstain").disabled = !canChoose;
    $("switch").disabled = !this.keys.isOver;
    $("leave").disabled = !this.keys.isOver;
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
