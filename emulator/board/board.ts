import { hex } from "../common/bytes.js";
import type { Cpu8085, CpuSnapshot } from "../cpu/cpu8085.js";
import { INTERRUPT, REGISTER } from "../cpu/state.js";
import type { I8155State } from "./i8155.js";
import { EMPTY } from "./memory.js";
import type { Peripherals } from "./peripherals.js";
import { type PowerState, PowerSupply } from "./power-supply.js";
import { NEVER, Scheduler } from "./scheduler.js";
import type { UartState } from "./uart.js";
import { MODEL_100_BOARD } from "./wirings/model-100.js";
import type { BoardDesign, Wiring, WiringState } from "./wirings/wiring.js";

/** Of an option ROM, and of the Model 100's own. */
export const ROM_SIZE = 0x8000;
export const RAM_SIZES_K = [8, 16, 24, 32] as const;
export type RamSizeK = (typeof RAM_SIZES_K)[number];

const EMPTY_SOCKET = new Uint8Array(ROM_SIZE).fill(EMPTY);
/** How long the supply holds up after the switch goes off, if firmware does not cut it first. The real time is not known. */
const POWER_HOLD_SECONDS = 0.1;
/** What a strict LCD's memory holds at power-on, to show up firmware that does not clear it. */
const LCD_GARBAGE = 0xa5;

export interface BoardOptions {
  /** The Model 100's if not given. */
  design?: BoardDesign;
  /** The image of the system ROM. */
  rom: Uint8Array;
  /** 32,768 bytes. Without it the socket is empty. */
  optionRom?: Uint8Array;
  /** Of the first bank; all that fits if not given. */
  ramK?: RamSizeK;
  /** How many banks of RAM are fitted; 1 if not given. */
  banks?: number;
  /** Makes an access to a busy LCD driver, which a real one may lose, throw `LcdBusyError`. */
  strictLcd?: boolean;
  /** False keeps all code on the reference core, which is slower and gives the same results. */
  translate?: boolean;
}

/** All that changes in a board, as plain data: JSON but for the byte arrays. It holds no ROM, key or peripheral. */
export interface BoardSnapshot {
  /** The first bank. */
  ram: Uint8Array;
  /** Left out if there are none. */
  furtherBanks?: Uint8Array[];
  cpu: CpuSnapshot;
  wiring: WiringState;
  pio: I8155State;
  clock: object;
  uart: UartState;
  lcd: object[];
  power: PowerState;
}

export class LcdBusyError extends Error {
  constructor(driver: number, address: number) {
    super(`the instruction at ${hex(address)} touched LCD driver ${driver} while it was busy`);
  }
}

export function fullRamK({ ramSizesK }: BoardDesign): number {
  return Math.max(...ramSizesK);
}

function bankSizes(design: BoardDesign, { ramK, banks = 1 }: BoardOptions): number[] {
  const { ramSizesK, mostBanks } = design;
  const fullK = fullRamK(design);
  if (ramK !== undefined && !ramSizesK.includes(ramK)) throw new RangeError(`RAM is one of ${ramSizesK.join(", ")} K`);
  if (!Number.isInteger(banks) || banks < 1 || banks > mostBanks) throw new RangeError(`${banks} banks do not fit`);
  return Array.from({ length: banks }, (_, bank) => (bank === 0 ? (ramK ?? fullK) : fullK) * 1024);
}

/** Shares nothing with `saved`. To clone all of that would take longer than some tests do. */
function copyInto(state: object, saved: object): void {
  for (const [key, value] of Object.entries(saved)) {
    const own: unknown = Reflect.get(state, key);
    if (own instanceof Uint8Array) own.set(value);
    else Reflect.set(state, key, typeof value === "object" ? structuredClone(value) : value);
  }
}

/** A main board: memory, power and time round the wired chips. It starts switched on, with RAM all 00h. */
export class Board {
  readonly peripherals: Peripherals = {};
  readonly scheduler: Scheduler;
  readonly chips: Wiring;
  readonly cpu: Cpu8085;
  /** T-states in a second. */
  readonly clockRate: number;
  /** How often the RESET button has been pressed. */
  resets = 0;
  /** Called as the supply collapses, before the chips lose their state. */
  onPowerLost: (() => void) | undefined;
  /** A copy, as translated code relies on a ROM not to change. */
  readonly systemRom: Uint8Array;
  private readonly supply = new PowerSupply(() => {
    this.onPowerLost?.();
    this.setPower(false);
  });
  private readonly power = this.supply.state;
  private busyDriver = -1;

  constructor(private readonly options: BoardOptions) {
    const { design = MODEL_100_BOARD, rom, optionRom, translate = true } = options;
    if (rom.length !== design.imageSize) throw new RangeError(`the ROM has ${design.imageSize} bytes`);
    if (optionRom && optionRom.length !== ROM_SIZE) throw new RangeError(`an option ROM has ${ROM_SIZE} bytes`);
    this.clockRate = design.clockRate;
    this.systemRom = new Uint8Array(rom);
    this.chips = design.wire({
      design,
      systemRom: this.systemRom,
      optionRom: optionRom ? new Uint8Array(optionRom) : EMPTY_SOCKET,
      bankSizes: bankSizes(design, options),
      translates: translate,
      peripherals: this.peripherals,
      cutPower: () => this.loseSupplyAt(this.now),
      touchedBusyDriver: options.strictLcd ? (driver) => this.noteBusyAccess(driver) : undefined,
    });
    this.cpu = this.chips.cpu;
    this.scheduler = new Scheduler(this.chips.ticker);
    for (const source of [...this.chips.timed, this.supply]) this.scheduler.add(source);
    this.setPower(true);
  }

  /** T-states since the board was made. Time passes while it is off, too. */
  get now(): number {
    return this.cpu.state.time;
  }

  /** The lowest address of RAM in the bank that shows. */
  get ramStart(): number {
    return this.chips.memory.ramStart;
  }

  get isOn(): boolean {
    return this.power.on;
  }

  tStates(seconds: number): number {
    return Math.round(seconds * this.clockRate);
  }

  /** Runs to the first instruction boundary at or after `time`. */
  runUntil(time: number): void {
    const end = Math.ceil(time);
    const { cpu, scheduler } = this;
    let next = scheduler.fireDue(this.now);
    while (this.now < end) {
      if (this.power.on) cpu.runUntil(Math.min(next, end));
      else cpu.state.time = Math.min(next, end);
      if (this.busyDriver >= 0) this.throwBusyAccess();
      // Whatever changes a time from within the bus asks the CPU to stop.
      next = cpu.stopRequested ? scheduler.fireDue(this.now) : scheduler.fireDueAgain(this.now);
    }
  }

  /** Slides the power switch off. Firmware is warned by TRAP, and has a moment in which to cut the power itself. */
  switchOff(): void {
    if (!this.power.on || this.chips.state.powerFailing) return;
    this.chips.state.powerFailing = true;
    this.cpu.setInterrupt(INTERRUPT.TRAP, true);
    this.loseSupplyAt(this.now + this.tStates(POWER_HOLD_SECONDS));
  }

  /** Slides the switch on, by way of off if the machine has turned itself off. Power that is still failing goes first. */
  switchOn(): void {
    if (this.power.lostAt !== NEVER) this.runUntil(this.power.lostAt);
    if (!this.power.on) this.setPower(true);
  }

  /** The RESET button. */
  reset(): void {
    this.resets++;
    if (this.power.on) this.chips.reset();
  }

  /** A byte arrives on the RS-232 cable. It is lost unless the UART is switched to it. */
  receiveRs232(byte: number, errors: number = 0): void {
    if (this.power.on && this.chips.rs232Selected) this.chips.uart.receive(byte, errors);
  }

  /** A byte arrives over the telephone line. It is lost unless the UART is switched to the modem. */
  receiveModem(byte: number): void {
    if (this.power.on && this.chips.modemSelected) this.chips.uart.receive(byte);
  }

  /** The data line of the bar-code wand. */
  setWand(level: boolean): void {
    this.cpu.setInterrupt(INTERRUPT.RST_5_5, level);
  }

  snapshot(): BoardSnapshot {
    const { chips } = this;
    const [ram, ...furtherBanks] = chips.memory.banks.map((bank) => bank.slice());
    return structuredClone({
      ram,
      ...(furtherBanks.length > 0 && { furtherBanks }),
      cpu: this.cpu.snapshot(),
      wiring: chips.state,
      pio: chips.pio.state,
      clock: chips.clock.state,
      uart: chips.uart.state,
      lcd: chips.lcd.drivers.map((driver) => driver.state),
      power: this.power,
    });
  }

  /** Takes a snapshot of such a board with as much RAM, and lets go of all keys. */
  restore(snapshot: BoardSnapshot): void {
    const { chips } = this;
    const { ram, furtherBanks = [], cpu, wiring, pio, clock, uart, lcd, power } = snapshot;
    chips.memory.load([ram, ...furtherBanks]);
    this.cpu.restore(cpu);
    copyInto(chips.state, wiring);
    copyInto(chips.pio.state, pio);
    copyInto(chips.clock.state, clock);
    copyInto(chips.uart.state, uart);
    for (const [index, driver] of chips.lcd.drivers.entries()) copyInto(driver.state, lcd[index]);
    copyInto(this.power, power);
    chips.mapMemory();
    chips.keyboard.releaseAll();
    chips.lcd.touch();
  }

  private setPower(on: boolean): void {
    this.power.on = on;
    this.power.lostAt = NEVER;
    this.chips.state.powerFailing = false;
    this.chips.reset();
    this.chips.lcd.clear(this.options.strictLcd ? LCD_GARBAGE : 0);
  }

  private loseSupplyAt(time: number): void {
    this.power.lostAt = time;
    this.cpu.stopRequested = true;
  }

  private noteBusyAccess(driver: number): void {
    this.busyDriver = driver;
    this.cpu.stopRequested = true;
  }

  private throwBusyAccess(): never {
    const portInstructionLength = 2;
    const error = new LcdBusyError(this.busyDriver, this.cpu.registers[REGISTER.PC] - portInstructionLength);
    this.busyDriver = -1;
    throw error;
  }
}
