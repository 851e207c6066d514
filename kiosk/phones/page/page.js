// Follows the box's messages from joining to a seat: see messages.py.

import { addCaption } from "./captions.js";
import { $, showOnly, write } from "./dom.js";
import { Joining } from "./joining.js";
import { offerLanguages } from "./language.js";
import { Line } from "./line.js";
import { Seat } from "./seat.js";
import { keep, recall } from "./storage.js";
import { fetchWords, setWords, word } from "./words.js";

let token = null; // while the box hasn't refused it
let whyDown = "reconnecting";

const line = new Line({ onOpen, onDown, onMessage: (message) => ON[message.type]?.(message) });
const joining = new Joining((message) => line.send(message));
const seat = new Seat((message) => line.send(message));

const ON = {
  words({ words, languages }) {
    setWords(words);
    offerLanguages(languages, () => line.start());
  },
  names: (message) => token || joining.askForName(message),
  view(view) {
    line.isSteady = view.is_dark || view.choices.length > 0;
    seat.show(view);
  },
  caption: ({ text }) => addCaption(text),
  welcome(message) {
    token = message.token;
    keep("token", token);
    joining.end();
    notice("seated");
  },
  refused(refusal) {
    if (!token) return joining.refuse(refusal);
    if (refusal.reason !== "unknown_token") return seat.refuse(refusal);
    // The token stays in storage, since a box that has restarted may yet resume its game.
    token = null;
    line.isSteady = false;
    seat.clear();
    addCaption("");
    joining.begin(refusal.text);
  },
  replaced() {
    line.stop();
    notice("replaced");
  },
  closed() {
    whyDown = "closed";
  },
};

function onOpen() {
  whyDown = "reconnecting";
  addCaption(""); // they may be from long ago
  token = recall("token");
  if (token) line.send({ type: "hello", token });
  else joining.begin();
}

async function onDown() {
  joining.end();
  notice(whyDown);
  if (word(whyDown)) return;
  await fetchWords().catch(() => {});
  if (!$("notice").hidden) notice(whyDown);
}

function notice(key) {
  seat.clear();
  write($("notice-title"), word(key));
  write($("notice-detail"), word(`${key}_detail`));
  $("take-back").hidden = key !== "replaced";
  showOnly("notice");
}

$("take-back").onclick = () => {
  notice("reconnecting");
  line.start();
};

// Otherwise, old-browser.js speaks.
if (window.EventSource && keep("probe", true)) {
  line.start();
  document.body.id = "playing";
}
