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

const line = new Line({ onOpen, onDown, onMessage: (message) => ON[message.type]?.(message) });
const joining = new Joining((message) => line.send(message));
const seat = new Seat((message) => line.send({ ...message, token }));

const ON = {
  words({ words, languages }) {
    setWords(words);
    offerLanguages(languages, () => line.start());
  },
  names: (message) => token || joining.askForName(message),
  view: (view) => seat.show(view),
  caption: ({ text }) => addCaption(text),
  welcome(message) {
    token = message.token;
    keep("token", token);
    notice("seated");
  },
  refused(refusal) {
    if (!token) return joining.refuse(refusal);
    if (refusal.reason !== "unknown_token") return seat.refuse(refusal);
    // The token stays in storage, since a box that has restarted may yet resume its game.
    token = null;
    seat.clear();
    joining.begin(refusal.text);
  },
  replaced() {
    line.stop();
    notice("replaced");
  },
};

function onOpen() {
  token = recall("token");
  if (token) line.send({ type: "hello", token });
  else joining.begin();
}

function onDown() {
  notice("reconnecting");
  if (!word("reconnecting")) noticeOnceWorded("reconnecting");
}

function notice(key) {
  seat.clear();
  write($("notice-title"), word(key));
  write($("notice-detail"), word(`${key}_detail`));
  write($("address"), key === "wrong_browser" ? location.host + location.pathname : "");
  $("take-back").hidden = key !== "replaced";
  showOnly("notice");
}

async function noticeOnceWorded(key) {
  await fetchWords().catch(() => {});
  if (!$("notice").hidden) notice(key);
}

$("take-back").onclick = () => {
  notice("reconnecting");
  line.start();
};

if (window.WebSocket && keep("probe", true)) line.start();
else noticeOnceWorded("wrong_browser");
