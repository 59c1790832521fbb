const IAC = 255;
const DONT = 254;
const DO = 253;
const WONT = 252;
const WILL = 251;
const SUBNEGOTIATION = 250;
const SUBNEGOTIATION_END = 240;

const NUL = 0;
const LF = 0x0a;
const CR = 0x0d;

const BINARY = 0;
const ECHO = 1;
const SUPPRESS_GO_AHEAD = 3;

/** The options of one end: those that it may have, those that it has, and how we say yes and no to them. */
interface End {
  readonly accepted: readonly number[];
  readonly enabled: Set<number>;
  readonly yes: number;
  readonly no: number;
}

/** The client's side of Telnet (RFC 854) for a plain terminal: a character at a time, and no other option. */
export class Telnet {
  private readonly server: End = { accepted: [BINARY, ECHO, SUPPRESS_GO_AHEAD], enabled: new Set(), yes: DO, no: DONT };
  private readonly client: End = { accepted: [BINARY, SUPPRESS_GO_AHEAD], enabled: new Set(), yes: WILL, no: WONT };
  /** IAC, or the verb whose option comes next. */
  private pending: number | undefined;
  private inSubnegotiation = false;
  private hasReceivedCr = false;
  private hasSentCr = false;

  constructor(private readonly send: (bytes: Uint8Array) => void) {}

  /** A CR goes out at once, but only the next byte, or `endOfInput`, shows whether it needs a NUL. */
  write(byte: number): void {
    if (byte !== LF) this.endOfInput();
    this.send(byte === IAC ? Uint8Array.of(IAC, IAC) : Uint8Array.of(byte));
    this.hasSentCr = byte === CR && !this.client.enabled.has(BINARY);
  }

  /** For when no more is written for now. */
  endOfInput(): void {
    if (this.hasSentCr) this.send(Uint8Array.of(NUL));
    this.hasSentCr = false;
  }

  /** The data among the bytes from the server. */
  decode(bytes: Uint8Array): Uint8Array {
    return bytes.filter((byte) => this.isData(byte) && !this.inSubnegotiation && !this.isPadding(byte));
  }

  private isPadding(byte: number): boolean {
    const { hasReceivedCr } = this;
    this.hasReceivedCr = byte === CR && !this.server.enabled.has(BINARY);
    return hasReceivedCr && byte === NUL;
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

  /** A request for what already holds gets no answer, or the two ends could go on for ever. */
  private answer(verb: number, option: number): void {
    const { accepted, enabled, yes, no } = verb === WILL || verb === WONT ? this.server : this.client;
    const isWanted = verb === WILL || verb === DO;
    if (isWanted === enabled.has(option)) return;
    const agrees = isWanted && accepted.includes(option);
    if (agrees) enabled.add(option);
    else enabled.delete(option);
    this.send(Uint8Array.of(IAC, agrees ? yes : no, option));
  }
}
