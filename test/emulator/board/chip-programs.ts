/** Small 8085 programs that probe one chip each, with what the hardware's description says they must find. */
import { readFileSync } from "node:fs";
import { assembleText } from "../../../emulator/asm/index.js";
import { ROM_SIZE } from "../../../emulator/board/board.js";
import type { Key } from "../../../emulator/board/keyboard.js";

const PRELUDE = readFileSync(new URL("prelude.asm", import.meta.url), "utf8");
export const RESULTS = 0xf000;
export const RESULT_COUNT = 0xefff;

export interface ChipProgram {
  name: string;
  source: string;
  /** Each byte, or the range that it lies in. */
  finds: (number | [lowest: number, highest: number])[];
  keys?: Key[];
  ramK?: 8 | 16 | 24 | 32;
  /** Why MAME 0.251 finds something else. */
  mameDiffers?: string;
}

/** A ROM that runs `source`, in which `\` parts instructions as a line end does. */
export function romFor(source: string): Uint8Array {
  return assembleText(`${PRELUDE}\nmain:\n${source.replaceAll("\\", "\n")}\njmp done`).image.slice(0, ROM_SIZE);
}

/** The results, with each one that lies in its range replaced by that range, to be compared with `finds`. */
export function judged(results: ArrayLike<number>, { finds }: ChipProgram): ChipProgram["finds"] {
  return Array.from(results, (byte, index) => {
    const wanted = finds[index];
    return Array.isArray(wanted) && byte >= wanted[0] && byte <= wanted[1] ? wanted : byte;
  });
}

const asm = String.raw;
const probeMemory = (address: string): string => asm`mvi a,5Ah \ sta ${address} \ lda ${address} \ report`;
const select = (drivers: number): string => asm`put PORT_A,${drivers & 0xff} \ put PORT_B,${0xec | (drivers >> 8)}`;
const lcd = (...commands: number[]): string => commands.map((byte) => asm`mvi a,${byte} \ call lcd_command`).join("\n");
const write = (...bytes: number[]): string => bytes.map((byte) => asm`mvi a,${byte} \ call lcd_write`).join("\n");
/** After the dummy read. */
const readBack = (count: number): string => `call lcd_read\n${"call lcd_read\nreport\n".repeat(count)}`;
const clock = (command: number): string => asm`mvi a,${command} \ call clock_command`;
const startTimer = (length: number, mode = "SQUARE_WAVE"): string =>
  asm`put TIMER_LOW,${length & 0xff} \ put TIMER_HIGH,${length >> 8} | ${mode} \ put PIO_COMMAND,TIMER_START`;
const TERMINAL_COUNT = "report_port PIO_COMMAND,40h";
const NO_TERMINAL_COUNT = "its status does not show the end of a count";
const READY_TO_SEND = "report_port UART_CONTROL,10h";

/** Sets the clock to five bytes, seconds first, waits a second and a half, and reports the five. */
const clockAfterASecond = (...bytes: number[]): string => asm`
  ${clock(1)}
  ${bytes.map((byte) => asm`mvi d,${byte} \ call shift_byte`).join("\n")}
  ${clock(2)} \ ${clock(0)}
  delay 1228800 \ delay 1228800 \ delay 1228800
  ${clock(3)} \ ${clock(1)}
  ${asm`call shift_byte \ mov a,d \ report \ `.repeat(5)}
  ${clock(0)} \ jmp done
  shift_byte: mvi e,8
  .bit: in PORT_C \ rar \ mov a,d \ rar \ mov d,a
  sbb a \ ani 10h \ out PORT_A \ ori CLOCK_SHIFT \ out PORT_A \ xri CLOCK_SHIFT \ out PORT_A
  dcr e \ jnz .bit \ ret`;

/** MAME keeps the fraction of the second when the clock is set, and so may count two. */
const NEW_MINUTE: [number, number] = [0x00, 0x01];

/** Counts the timer pulses of about a sixteenth of a second. */
const countPulses = (...commands: number[]): string => asm`
  ${commands.map(clock).join("\n")}
  delay 50000 \ xra a \ sta TICK_COUNT \ mvi a,ONLY_RST_7_5 \ sim \ ei
  delay 153600 \ di \ lda TICK_COUNT \ report`;

export const CHIP_PROGRAMS: ChipProgram[] = [
  {
    name: "memory: ROM ignores writes, and 32K of RAM start at 8000h",
    source: ["7FFFh", "8000h", "0FFFFh"].map(probeMemory).join("\n"),
    finds: [0x00, 0x5a, 0x5a],
  },
  ...([8, 16, 24] as const).map((ramK) => ({
    name: `memory: ${ramK}K of RAM are fitted from the top, and what is missing reads FFh`,
    source: [0xffff - ramK * 1024, 0x10000 - ramK * 1024].map(String).map(probeMemory).join("\n"),
    finds: [0xff, 0x5a],
    ramK,
    mameDiffers: ramK === 8 ? "with 8K it also has RAM just below E000h" : undefined,
  })),
  {
    name: "ports: those with nothing behind them read FFh",
    source: [0x00, 0x82, 0x9f, 0xa8].map((port) => `report_port ${port},0FFh`).join("\n"),
    finds: [0xff, 0xff, 0xff, 0xff],
  },
  {
    name: "option ROM: an empty socket reads FFh, from the next fetch on",
    source: asm`
      push h \ lxi h,peek \ lxi d,0E000h \ mvi c,peek_end - peek
      .copy: mov a,m \ stax d \ inx h \ inx d \ dcr c \ jnz .copy
      pop h \ call 0E000h \ mov a,b \ report \ lda 0 \ report \ jmp done
      peek: put CONTROL_LATCH,1 \ lda 0 \ mov b,a \ put CONTROL_LATCH,0 \ ret
      peek_end:`,
    finds: [0xff, 0x31],
    mameDiffers: "it shows the system ROM in an empty socket",
  },
  {
    name: "81C55: ports A and B read back, also at their mirrors",
    source: asm`put PORT_A,0A5h \ report_port 0B1h,0FFh \ put 0B2h,2Dh \ report_port PORT_B,0FFh`,
    finds: [0xa5, 0x2d],
  },
  {
    name: "81C55: a write to a port that is an input is lost",
    source: asm`put PORT_A,0 \ put PIO_COMMAND,02h \ put PORT_A,0A5h \ put PIO_COMMAND,03h \ report_port PORT_A,0FFh`,
    finds: [0x00],
    mameDiffers: "it keeps the byte",
  },
  {
    name: "81C55: port C shows a ready printer, no wand, CTS and DSR",
    source: asm`put PORT_B,25h \ report_port PORT_C,3Eh`,
    finds: [0x02],
    mameDiffers: "it has nothing on those ports",
  },
  {
    name: "81C55: the status shows the end of each count, until it is read",
    source: asm`${startTimer(10000)} \ delay 9000 \ ${TERMINAL_COUNT} \ delay 2000 \ ${TERMINAL_COUNT} \ ${TERMINAL_COUNT}
      delay 10000 \ ${TERMINAL_COUNT}`,
    finds: [0, 0x40, 0, 0x40],
    mameDiffers: NO_TERMINAL_COUNT,
  },
  {
    name: "81C55: a single count ends once",
    source: asm`${startTimer(1000, "0")} \ delay 2000 \ ${TERMINAL_COUNT} \ delay 3000 \ ${TERMINAL_COUNT}`,
    finds: [0x40, 0],
    mameDiffers: NO_TERMINAL_COUNT,
  },
  {
    name: "81C55: the timer stops at once, or at the end of its count",
    source: asm`${startTimer(2000)} \ put PIO_COMMAND,TIMER_STOP \ delay 3000 \ ${TERMINAL_COUNT}
      ${startTimer(2000)} \ put PIO_COMMAND,83h \ delay 3000 \ ${TERMINAL_COUNT} \ delay 3000 \ ${TERMINAL_COUNT}`,
    finds: [0, 0x40, 0],
    mameDiffers: NO_TERMINAL_COUNT,
  },
  {
    name: "81C55: a running timer takes a new length at the end of its count",
    source: asm`${startTimer(10000)} \ ${startTimer(500)} \ delay 5000 \ ${TERMINAL_COUNT}
      delay 6000 \ in PIO_COMMAND \ delay 700 \ ${TERMINAL_COUNT}`,
    finds: [0, 0x40],
    mameDiffers: NO_TERMINAL_COUNT,
  },
  {
    name: "81C55: the count runs down by twos, and reads with its mode",
    source: asm`${startTimer(0x3000)} \ delay 1900 \ report_port TIMER_HIGH,0FFh`,
    finds: [0x40 | 0x20],
  },
  {
    name: "81C55: the count stays where it is stopped",
    source: asm`${startTimer(0x3000)} \ delay 1900 \ put PIO_COMMAND,TIMER_STOP \ delay 1900 \ report_port TIMER_HIGH,0FFh`,
    finds: [0x40 | 0x20],
    mameDiffers: "it then reads as the whole length",
  },
  {
    name: "LCD: a read runs one byte behind, and the column wraps within its page",
    source: asm`${select(1)} \ ${lcd(0x3b, 0x80 | 48)} \ ${write(1, 2, 3)} \ ${lcd(0x80 | 48)} \ ${readBack(2)}
      ${lcd(0x80)} \ ${readBack(1)}`,
    finds: [1, 2, 3],
  },
  {
    name: "LCD: the column counts down on command",
    source: asm`${select(1)} \ ${lcd(0x3a, 1)} \ ${write(1, 2, 3)} \ ${lcd(0x3b, 49)} \ ${readBack(3)}`,
    finds: [3, 2, 1],
  },
  {
    name: "LCD: the status shows the direction and whether the display is off",
    source: asm`${select(1)} \ ${lcd(0x3b, 0x38)} \ call lcd_wait \ report_port LCD_CONTROL,0FFh
      ${lcd(0x3a, 0x39)} \ call lcd_wait \ report_port 0F0h,0FFh`,
    finds: [0x60, 0x00],
  },
  {
    name: "LCD: a write goes to every selected driver, and a read ORs them",
    source: asm`${select(0x3ff)} \ ${lcd(0x3b, 0)} \ ${write(0x01)} \ ${select(0x200)} \ ${lcd(0)} \ ${write(0x80)}
      ${select(0x100)} \ ${lcd(0)} \ ${readBack(1)} \ ${select(0x210)} \ ${lcd(0)} \ ${readBack(1)}
      ${select(0)} \ report_port LCD_DATA,0FFh`,
    finds: [0x01, 0x81, 0x00],
  },
  {
    name: "LCD: a driver is busy for 34 T-states",
    source: asm`${select(1)} \ put LCD_CONTROL,0 \ in LCD_CONTROL \ mov b,a \ in LCD_CONTROL \ mov c,a \ in LCD_CONTROL
      ani 80h \ mov d,a \ mov a,c \ ani 80h \ report \ mov a,d \ report`,
    finds: [0x80, 0x00],
    mameDiffers: "it has no busy time",
  },
  {
    name: "keyboard: a low column shows its keys, and several AND together",
    keys: ["x", "k", "F1", "CTRL"],
    source: asm`delay 1228800
      ${[0xfe, 0xfd, 0xfb, 0x7f, 0x00].map((lines) => asm`put PORT_A,${lines} \ report_port KEY_ROWS,0FFh`).join("\n")}
      put PORT_A,0FFh \ report_port 0EFh,0FFh \ put PORT_B,0ECh \ report_port 0E0h,0FFh`,
    finds: [0xfd, 0x7f, 0xff, 0xfe, 0x7c, 0xff, 0xfd],
  },
  {
    name: "clock: it counts in BCD",
    source: clockAfterASecond(0x59, 0x09, 0x12, 0x15, 0x63),
    finds: [NEW_MINUTE, 0x10, 0x12, 0x15, 0x63],
  },
  {
    name: "clock: midnight ends the year and the week",
    source: clockAfterASecond(0x59, 0x59, 0x23, 0x31, 0xc6),
    finds: [NEW_MINUTE, 0x00, 0x00, 0x01, 0x10],
  },
  {
    name: "clock: February has 28 days",
    source: clockAfterASecond(0x59, 0x59, 0x23, 0x28, 0x22),
    finds: [NEW_MINUTE, 0x00, 0x00, 0x01, 0x33],
  },
  {
    name: "clock: a 29 February that was set is followed by 1 March",
    source: clockAfterASecond(0x59, 0x59, 0x23, 0x29, 0x22),
    finds: [NEW_MINUTE, 0x00, 0x00, 0x01, 0x33],
  },
  {
    name: "clock: the timer pulse is 64, 256 or 2048 Hz",
    source: [4, 5, 6].map((command) => countPulses(command)).join("\n"),
    finds: [
      [4, 5],
      [16, 17],
      [134, 137], // The interrupts themselves lengthen the wait by a twentieth.
    ],
  },
  {
    name: "clock: commands 0 to 3 leave the pulse alone",
    source: countPulses(5, 3, 1, 0),
    finds: [[16, 17]],
    mameDiffers: "its command 0 sets 64 Hz",
  },
  {
    name: "UART: at rest its status is F0h, the modem's tone aside",
    source: "report_port UART_CONTROL,0FEh",
    finds: [0xf0],
  },
  {
    // At 1200 baud, 8N1 takes 20,480 T-states.
    name: "UART: a second byte waits for as long as the first takes",
    source: asm`${startTimer(128)} \ put UART_CONTROL,1Ch \ put UART_DATA,1 \ delay 3000 \ ${READY_TO_SEND}
      put UART_DATA,2 \ delay 14000 \ ${READY_TO_SEND} \ delay 8000 \ ${READY_TO_SEND}`,
    finds: [0x10, 0, 0x10],
  },
];
