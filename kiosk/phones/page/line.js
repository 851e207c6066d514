// The socket to the box. It comes back by itself, and queues nothing while it is down.

import { languageQuery } from "./language.js";

const BEAT = 3000; // ms between pings, and the longest wait for an answer
const BACK_OFF = [250, 500, 1000, 2000]; // ms

export class Line {
  constructor({ onOpen, onMessage, onDown }) {
    Object.assign(this, { onOpen, onMessage, onDown });
    this.socket = null;
    this.isWanted = false;
    this.failures = 0;
    // A socket that has slept may be dead and not know it, so it is never trusted again.
    const renew = () => this.isWanted && !document.hidden && this.start();
    document.addEventListener("visibilitychange", renew);
    addEventListener("online", renew);
    addEventListener("offline", () => this.socket && this.retry());
  }

  start() {
    this.isWanted = true;
    this.failures = 0;
    if (this.socket) this.onDown();
    this.connect();
  }

  stop() {
    this.isWanted = false;
    this.hangUp();
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  connect() {
    this.hangUp();
    this.isAnswered = true; // so that a slow handshake has two beats
    this.heart = setInterval(() => this.beat(), BEAT);
    this.socket = new WebSocket(`ws://${location.host}/ws?${languageQuery()}`);
    this.socket.onopen = () => this.onOpen();
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = ({ data }) => {
      this.isAnswered = true;
      this.onMessage(JSON.parse(data));
    };
  }

  beat() {
    if (!this.isAnswered) return this.retry();
    if (this.socket.readyState === WebSocket.OPEN) this.failures = 0;
    this.isAnswered = false;
    this.send({ type: "ping" });
  }

  // A hidden tab waits until it is seen, or it would take the seat from the one in use.
  retry() {
    this.hangUp();
    this.onDown();
    const wait = BACK_OFF[Math.min(this.failures++, BACK_OFF.length - 1)];
    this.waiting = setTimeout(() => document.hidden || this.connect(), wait);
  }

  hangUp() {
    clearInterval(this.heart);
    clearTimeout(this.waiting);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}
