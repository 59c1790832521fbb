// The expected bytes are RFC 854's and, for the binary option, RFC 856's.
import { expect, it } from "vitest";
import { Telnet } from "../../../emulator/devices/telnet.js";

const NAMES = { NUL: 0, BINARY: 0, ECHO: 1, LF: 10, CR: 13, TYPE: 24, A: 65, SE: 240, SB: 250 };
const CODES = { ...NAMES, WILL: 251, WONT: 252, DO: 253, DONT: 254, IAC: 255 };
const bytes = (names) => names.split(" ").flatMap((name) => CODES[name] ?? []);

function hear(names) {
  const sent = [];
  const telnet = new Telnet((out) => sent.push(...out));
  const data = bytes(names).flatMap((byte) => [...telnet.decode(Uint8Array.of(byte))]);
  return { telnet, sent, data };
}

it.each([
  ["", "CR A CR LF IAC CR CR", "CR NUL A CR LF IAC IAC CR NUL CR NUL"],
  ["IAC DO BINARY", "CR A IAC CR", "IAC WILL BINARY CR A IAC IAC CR"],
  ["IAC WILL BINARY", "CR", "IAC DO BINARY CR NUL"],
])("after %j, sends %s as %s", (heard, written, wanted) => {
  const { telnet, sent } = hear(heard);
  for (const byte of bytes(written)) telnet.write(byte);
  telnet.endOfInput();
  expect(sent).toEqual(bytes(wanted));
});

it.each([
  ["CR NUL NUL CR LF IAC IAC", "CR NUL CR LF IAC"],
  ["IAC WILL BINARY CR NUL IAC WONT BINARY CR NUL", "CR NUL CR"],
  ["A IAC SB TYPE IAC IAC CR IAC SE NUL", "A NUL"],
])("reads %s as %s", (heard, wanted) => {
  expect(hear(heard).data).toEqual(bytes(wanted));
});

it.each([
  ["IAC WILL ECHO IAC WILL ECHO IAC WONT ECHO IAC WONT ECHO IAC WILL ECHO", "IAC DO ECHO IAC DONT ECHO IAC DO ECHO"],
  ["IAC DO BINARY IAC DONT BINARY IAC DONT BINARY", "IAC WILL BINARY IAC WONT BINARY"],
  ["IAC DO TYPE IAC DONT TYPE IAC DO TYPE IAC DO ECHO", "IAC WONT TYPE IAC WONT TYPE IAC WONT ECHO"],
])("answers %s with %s", (heard, wanted) => {
  expect(hear(heard).sent).toEqual(bytes(wanted));
});
