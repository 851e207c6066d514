// The time left, as a bar and in figures. It runs on the monotonic clock: a date can be wrong.

import { $, write } from "./dom.js";

const STEP = 100; // ms

export class Clock {
  constructor(onTimeUp) {
    this.onTimeUp = onTimeUp;
    this.whole = 1; // ms, as first heard of for this question
    this.end = Infinity;
  }

  get isUp() {
    return performance.now() >= this.end;
  }

  set(secondsLeft, isNewQuestion) {
    clearInterval(this.ticking);
    if (isNewQuestion) this.whole = 1;
    $("clock").hidden = secondsLeft === null;
    this.end = secondsLeft === null ? Infinity : performance.now() + secondsLeft * 1000;
    if (secondsLeft === null) return;
    this.whole = Math.max(this.whole, secondsLeft * 1000);
    this.ticking = setInterval(() => this.tick(), STEP);
    this.draw();
  }

  tick() {
    this.draw();
    if (!this.isUp) return;
    clearInterval(this.ticking);
    this.onTimeUp();
  }

  draw() {
    const left = Math.max(this.end - performance.now(), 0);
    const seconds = Math.ceil(left / 1000);
    write($("figures"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    $("time-left").style.transform = `scaleX(${left / this.whole})`;
    $("clock").setAttribute("aria-valuemax", Math.ceil(this.whole / 1000));
    $("clock").setAttribute("aria-valuenow", seconds);
  }
}
