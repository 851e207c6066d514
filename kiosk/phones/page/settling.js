// Tells when a key has stood long enough for a touch to be meant for it, and not for what was there.

const SETTLING = 2300; // ms: people tap up to 2 s late

export class Settling {
  constructor(onSettled) {
    this.onSettled = onSettled;
    this.isOver = false;
  }

  // Starts afresh, unless `what` is what has stood there since the last time.
  watch(what) {
    if (what === this.what) return;
    this.what = what;
    this.isOver = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isOver = true;
      this.onSettled();
    }, SETTLING);
  }
}
