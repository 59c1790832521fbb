import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { InputError } from "../../common/input-error.js";
import type { LineFormat } from "../../devices/serial-line.js";
import { Telnet } from "../../devices/telnet.js";
import { causeOf, errorCode } from "../system-errors.js";
import type { Tell } from "./port.js";
import type { HostLink, Receive } from "./serial.js";

const LOOPBACK = "127.0.0.1";
const TELNET_PORT = 23;
const CONNECT_TIMEOUT_MS = 15_000;
/** How long the process may stay, at its end, for the last bytes to be taken. */
const LINGER_MS = 2000;
/** More than any file of the machine's. */
const MOST_UNSENT = 0x10000;
/** A far end that is gone refuses a byte well within this. */
const REFUSAL_MS = 1000;
/** Longer than a byte takes at 75 baud. */
const PAUSE_MS = 200;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use",
  EADDRNOTAVAIL: "this computer has no such address",
  EAI_AGAIN: "the name could not be looked up",
  ECONNREFUSED: "nothing listens there",
  EHOSTUNREACH: "the host cannot be reached",
  ENETUNREACH: "the network cannot be reached",
  ENOTFOUND: "there is no such host",
  ETIMEDOUT: "there was no answer",
};

const networkCause = (error: unknown): string => CAUSES[errorCode(error) ?? ""] ?? causeOf(error);

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly telnet: boolean;
}

/** `PORT`, `HOST:PORT`, `[IPV6]:PORT` or `telnet://HOST[:PORT]`. Without a host it is this computer's loopback. */
export function parseAddress(text: string): Address {
  const [, scheme, rest] = /^(?:(telnet|tcp):\/\/)?(.*?)\/?$/is.exec(text) ?? [];
  const telnet = scheme?.toLowerCase() === "telnet";
  const match = /^(?:\[([\da-f:.]+)\]|([\w.-]*))(?::(\d{1,5}))?$/i.exec(/^\d+$/.test(rest) ? `:${rest}` : rest);
  const port = Number(match?.[3] ?? (telnet && rest !== "" ? TELNET_PORT : Number.NaN));
  if (!match || !(port <= 0xffff)) throw new InputError(`"${text}" is not an address such as 2323 or example.org:2323`);
  return { host: match[1] || match[2] || LOOPBACK, port, telnet };
}

export function nameOf(host: string | undefined, port: number | undefined): string {
  return `${host?.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Returns the name of the address that the server has got. */
export async function listen(server: Server, { host, port, telnet }: Address): Promise<string> {
  if (telnet) throw new InputError("serial port: telnet:// is for connecting; a listening port is plain TCP");
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new InputError(`serial port: cannot listen on ${nameOf(host, port)}: ${networkCause(error)}`);
  }
  const bound = server.address() as AddressInfo;
  return nameOf(bound.address, bound.port);
}

/** One socket at a time as the far end. What the machine sends while there is none waits for the next. */
abstract class TcpLink implements HostLink {
  connected = false;
  protected receive: Receive = () => {};
  protected isClosed = false;
  private socket: Socket | undefined;
  private telnet: Telnet | undefined;
  private pause: NodeJS.Timeout | undefined;
  private unsent: number[] = [];
  /** The latest run of bytes written after the far end finished sending: only a write shows whether it still reads. */
  private doubtful = { bytes: [] as number[], lastAt: 0 };

  constructor(
    protected readonly address: Address,
    protected readonly tell: Tell,
  ) {}

  abstract start(receive: Receive): Promise<void>;

  opened(_format: LineFormat, _backlog: number): void {}

  write(byte: number): void {
    if (this.socket?.writable) {
      if (!this.connected) this.noteDoubtful(byte);
      if (this.telnet) this.writeTelnet(this.telnet, byte);
      else this.socket.write(Uint8Array.of(byte));
    } else if (this.unsent.length < MOST_UNSENT) this.unsent.push(byte);
  }

  setPaused(paused: boolean): void {
    if (paused) this.socket?.pause();
    else this.socket?.resume();
  }

  close(): void {
    const { socket } = this;
    this.isClosed = true;
    this.telnet?.endOfInput();
    socket?.resume().destroySoon();
    setTimeout(() => socket?.destroy(), LINGER_MS).unref();
  }

  protected adopt(socket: Socket, name: string): void {
    this.socket?.destroy();
    this.socket = socket.setNoDelay();
    this.telnet = this.address.telnet ? new Telnet((bytes) => socket.writable && socket.write(bytes)) : undefined;
    this.connected = true;
    this.doubtful.bytes = [];
    // A far end that has only finished sending may still be reading, so the socket is kept for writing.
    const drop = (how: string): void => {
      if (this.socket !== socket || !this.connected) return;
      this.connected = false;
      if (!this.isClosed) this.tell(`serial port: the connection with ${name} was ${how}`);
    };
    socket.on("data", (bytes) => this.receive(this.telnet?.decode(bytes) ?? bytes));
    socket.on("end", () => drop("closed by the other end"));
    socket.on("error", () => {
      if (this.socket === socket) this.unsent = this.doubtful.bytes.splice(0).concat(this.unsent);
      drop("dropped");
    });
    for (const byte of this.unsent.splice(0)) this.write(byte);
  }

  protected forgetUnsent(): void {
    this.unsent = [];
  }

  private writeTelnet(telnet: Telnet, byte: number): void {
    telnet.write(byte);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => telnet.endOfInput(), PAUSE_MS).unref();
  }

  private noteDoubtful(byte: number): void {
    const { doubtful } = this;
    if (performance.now() - doubtful.lastAt > REFUSAL_MS) doubtful.bytes = [];
    doubtful.lastAt = performance.now();
    if (doubtful.bytes.length < MOST_UNSENT) doubtful.bytes.push(byte);
  }
}

/** Connects at once, and again when the machine opens its port after the connection has gone and all is read. */
export class TcpClient extends TcpLink {
  private readonly name = nameOf(this.address.host, this.address.port);
  private dialling: Socket | undefined;

  async start(receive: Receive): Promise<void> {
    this.receive = receive;
    await this.dial();
  }

  get isListening(): boolean {
    return this.dialling !== undefined;
  }

  override opened(_format: LineFormat, backlog: number): void {
    if (this.connected || this.dialling || backlog > 0) return;
    this.forgetUnsent();
    this.dial().then(
      () => this.tell(`serial port: connected to ${this.name} again`),
      (error: Error) => this.isClosed || this.tell(error.message),
    );
  }

  override close(): void {
    super.close();
    this.dialling?.destroy();
  }

  private async dial(): Promise<void> {
    const socket = connect({ host: this.address.host, port: this.address.port, allowHalfOpen: true });
    this.dialling = socket;
    const timer = setTimeout(() => socket.destroy(new Error(CAUSES.ETIMEDOUT)), CONNECT_TIMEOUT_MS).unref();
    try {
      await once(socket, "connect");
      this.adopt(socket, this.name);
    } catch (error) {
      throw new InputError(`serial port: cannot connect to ${this.name}: ${networkCause(error)}`);
    } finally {
      clearTimeout(timer);
      this.dialling = undefined;
    }
  }
}

/** Serves one caller at a time, and turns others away. */
export class TcpServer extends TcpLink {
  readonly isListening = true;
  private readonly server = createServer({ allowHalfOpen: true }, (socket) => this.accept(socket));

  async start(receive: Receive): Promise<void> {
    this.receive = receive;
    this.tell(`serial port: listening on ${await listen(this.server, this.address)}`);
    this.server.on("error", (error) => this.tell(`serial port: ${networkCause(error)}`));
  }

  override close(): void {
    super.close();
    this.server.close();
  }

  private accept(socket: Socket): void {
    const name = nameOf(socket.remoteAddress, socket.remotePort);
    if (this.connected) {
      socket.destroy();
      return;
    }
    this.adopt(socket, name);
    this.tell(`serial port: ${name} has connected`);
  }
}
