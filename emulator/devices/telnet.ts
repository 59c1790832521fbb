const IAC = 255;
const DONT = 254;
const DO = 253;
const WONT = 252;
const WILL = 251;
const SUBNEGOTIATION = 250;
const SUBNEGOTIATION_END = 240;

const BINARY = 0;
const ECHO = 1;
const SUPPRESS_GO_AHEAD = 3;
/** By the server's verb: what it may have, and how to say yes and no. */
const ANSWERS: Readonly<Record<number, { accepted: readonly number[]; yes: number; no: number }>> = {
  [WILL]: { accepted: [BINARY, ECHO, SUPPRESS_GO_AHEAD], yes: DO, no: DONT },
  [DO]: { accepted: [BINARY, SUPPRESS_GO_AHEAD], yes: WILL, no: WONT },
};

/** The client's side of Telnet (RFC 854) for a plain terminal: a character at a time, and no other option. */
export class Telnet {
  /** IAC, or the verb whose option comes next. */
  private pending: number | undefined;
  private inSubnegotiation = false;
  /** Each request is answered once, or the two sides could go on for ever. */
  private readonly answered = new Set<number>();

  constructor(private readonly reply: (bytes: Uint8Array) => void) {}

  encode(byte: number): Uint8Array {
    return byte === IAC ? Uint8Array.of(IAC, IAC) : Uint8Array.of(byte);
  }

  /** The data among the bytes from the server. */
  decode(bytes: Uint8Array): Uint8Array {
    return bytes.filter((byte) => this.isData(byte) && !this.inSubnegotiation);
  }

  private isData(byte: number): boolean {
    const { pending } = this;
    this.pending = undefined;
    if (pending === undefined) {
      if (byte === IAC) this.pending = IAC;
      return byte !== IAC;
    }
    if (pending !== IAC) this.answer(pending, byte);
    else if (byte >= WILL && byte <= DONT) this.pending = byte;
    else if (byte === SUBNEGOTIATION || byte === SUBNEGOTIATION_END) this.inSubnegotiation = byte === SUBNEGOTIATION;
    return pending === IAC && byte === IAC;
  }

  private answer(verb: number, option: number): void {
    const answer = ANSWERS[verb];
    const request = (verb << 8) | option;
    if (!answer || this.answered.has(request)) return;
    this.answered.add(request);
    this.reply(Uint8Array.of(IAC, answer.accepted.includes(option) ? answer.yes : answer.no, option));
  }
}
