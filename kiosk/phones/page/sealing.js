// Seals the messages between this page and the box: see sealing.py. nacl.js is TweetNaCl.

const NUMBER_BYTES = 4;
const MESSAGE_BYTES = 512;
const [FROM_THE_PHONE, FROM_THE_BOX] = [0, 1];
const SPACE = 0x20;

export class Seal {
  constructor() {
    this.pair = nacl.box.keyPair();
    this.publicKey = Array.from(this.pair.publicKey, inHex).join("");
    this.sent = 0;
    this.heard = 0;
  }

  agree(theirKey) {
    const bytes = Uint8Array.from(theirKey.match(/../g), (pair) => parseInt(pair, 16));
    this.key = nacl.box.before(bytes, this.pair.secretKey);
  }

  seal(message) {
    const padded = new Uint8Array(MESSAGE_BYTES).fill(SPACE);
    padded.set(new TextEncoder().encode(JSON.stringify(message)));
    const nonce = nonceFor(FROM_THE_PHONE, ++this.sent);
    return Uint8Array.of(...nonce.slice(-NUMBER_BYTES), ...nacl.box.after(padded, nonce, this.key));
  }

  // Returns null for any message but the box's next, unaltered.
  open(base64) {
    const sealed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const nonce = nonceFor(FROM_THE_BOX, this.heard + 1);
    const message = nacl.box.open.after(sealed.subarray(NUMBER_BYTES), nonce, this.key);
    if (!message) return null;
    this.heard += 1;
    return JSON.parse(new TextDecoder().decode(message));
  }
}

function inHex(byte) {
  return byte.toString(16).padStart(2, "0");
}

function nonceFor(way, number) {
  const nonce = new Uint8Array(nacl.box.nonceLength);
  nonce[0] = way;
  new DataView(nonce.buffer).setUint32(nonce.length - NUMBER_BYTES, number);
  return nonce;
}
