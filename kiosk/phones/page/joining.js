// Asks a guest for the code, and then for a name.

import { $, fill, label, make, showOnly, sizeName, write } from "./dom.js";
import { word } from "./words.js";

const KNOCK_EVERY = 2000; // ms, while the box isn't letting anyone join

export class Joining {
  constructor(send) {
    this.send = send;
    this.code = location.pathname.replace(/\W/g, "").slice(0, $("code").maxLength);
    this.hasLostASeat = false;
    this.isSent = false; // a name, so that a double tap sends one
    onSubmit("code-form", () => {
      this.code = $("code").value.trim();
      this.begin();
    });
    onSubmit("name-form", () => this.join($("name").value));
  }

  // `why` is for a phone that has lost its seat.
  begin(why = "") {
    write($("joining-refusal"), why);
    this.hasLostASeat = Boolean(why);
    this.isSent = false;
    this.knock();
  }

  end() {
    clearTimeout(this.knocking);
  }

  // With no code, it only finds out whether anyone may join.
  knock() {
    this.send({ type: "knock", code: this.code });
  }

  askForName({ names, is_open_to_any_name: canType }) {
    if (this.hasLostASeat) write($("joining-refusal"), ""); // the old seat is no news
    this.hasLostASeat = false;
    const title = names.length ? (canType ? "or_pick_name" : "pick_name") : "no_names";
    this.show({ canType, names, title: canType && !names.length ? "" : word(title) });
  }

  refuse({ reason, text }) {
    this.isSent = false;
    if (reason === "not_joining") {
      write($("joining-refusal"), "");
      this.code = ""; // each time that joining opens, it has a new one
      this.show({ title: text });
      this.end();
      this.knocking = setTimeout(() => this.knock(), KNOCK_EVERY);
      return;
    }
    const isNews = reason !== "wrong_code" || (this.code && !this.hasLostASeat);
    if (isNews) write($("joining-refusal"), text);
    if (reason === "wrong_code") this.code = "";
    if (reason === "bad_name") this.knock(); // for fresh names
    else if (!this.code || $("joining").hidden) this.show({ isForCode: true });
  }

  join(name) {
    if (this.isSent) return;
    this.isSent = true;
    write($("joining-refusal"), "");
    this.send({ type: "join", code: this.code, name });
  }

  show({ isForCode = false, canType = false, names = [], title = "" }) {
    $("code-form").hidden = !isForCode;
    $("name-form").hidden = !canType;
    label($("names-title"), title);
    fill($("names"), names, (name) => {
      const key = Object.assign(make("button", name), { className: "key name", dir: "auto" });
      key.onclick = () => this.join(name);
      sizeName(key, name);
      return key;
    });
    document.documentElement.className = "";
    showOnly("joining");
  }
}

function onSubmit(id, act) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}
