// The call to the box: see messages.py. It comes back by itself, and keeps nothing while it is down.

import { languageQuery } from "./language.js";
import { Seal } from "./sealing.js";

const TICK = 500; // ms
const TICKS_A_PING = 4;
const PATIENCE = 12; // ticks, for the box to answer
const BACK_OFF = [250, 500, 1000, 2000]; // ms

export class Line {
  constructor({ onOpen, onMessage, onDown }) {
    Object.assign(this, { onOpen, onMessage, onDown });
    this.call = null;
    this.isWanted = false;
    this.failures = 0;
    // While it is, one message goes on each tick and at no other time, whatever is touched.
    this.isSteady = false;
    // A hidden page hangs up, so that the box knows that its owner isn't looking.
    const renew = () => this.isWanted && this.start();
    document.addEventListener("visibilitychange", renew);
    addEventListener("online", renew);
    addEventListener("offline", () => this.call && this.retry());
  }

  start() {
    this.isWanted = true;
    this.failures = 0;
    if (this.call) this.onDown();
    this.connect();
  }

  stop() {
    this.isWanted = false;
    this.hangUp();
  }

  // A message takes the place of any of its type that is still waiting.
  send(message) {
    if (!this.call?.url) return;
    this.call.unsent.set(message.type, message);
    if (!this.isSteady) this.post();
  }

  connect() {
    this.hangUp();
    if (document.hidden) return;
    const seal = new Seal();
    const events = new EventSource(`/line?key=${seal.publicKey}&${languageQuery()}`);
    const call = { seal, events, unsent: new Map(), idle: 0, waited: 0, due: 1 };
    this.call = call;
    this.ticking = setInterval(() => this.tick(), TICK);
    events.onerror = () => this.retry();
    events.addEventListener("key", ({ data }) => {
      seal.agree(data);
      call.url = `/line/${data}`;
      this.onOpen();
    });
    events.onmessage = ({ data }) => {
      const message = seal.open(data);
      if (!message) return this.retry();
      call.waited = 0;
      this.onMessage(message);
    };
  }

  tick() {
    const { call } = this;
    const isWaiting = call.posting || call.seal.heard < call.due;
    call.waited = isWaiting ? call.waited + 1 : 0;
    if (call.waited > PATIENCE) return this.retry();
    call.idle += 1;
    if (call.url && (this.isSteady || call.unsent.size || call.idle >= TICKS_A_PING)) this.post();
  }

  async post() {
    const { call } = this;
    if (call.posting) return;
    const [message = { type: "ping" }] = call.unsent.values();
    call.unsent.delete(message.type);
    call.idle = 0;
    call.posting = new AbortController();
    try {
      const request = { method: "POST", body: call.seal.seal(message), signal: call.posting.signal };
      const reply = await fetch(call.url, request);
      if (!reply.ok) throw new Error(reply.statusText);
      call.due = Number(await reply.text());
    } catch {
      if (call === this.call) this.retry();
      return;
    }
    call.posting = null;
    if (call !== this.call) return;
    this.failures = 0;
    if (call.unsent.size && !this.isSteady) this.post();
  }

  retry() {
    this.hangUp();
    this.onDown();
    const wait = BACK_OFF[Math.min(this.failures++, BACK_OFF.length - 1)];
    this.waiting = setTimeout(() => this.connect(), wait);
  }

  hangUp() {
    clearInterval(this.ticking);
    clearTimeout(this.waiting);
    this.call?.events.close();
    this.call?.posting?.abort();
    this.call = null;
    this.isSteady = false;
  }
}
