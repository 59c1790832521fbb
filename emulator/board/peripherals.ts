/** What can be plugged into the board. Times are in T-states. */

export interface Printer {
  readonly busy: boolean;
  print(byte: number): void;
}

/** The far end of the RS-232 cable. It sends with `Board.receiveRs232`. */
export interface SerialDevice {
  readonly cts: boolean;
  readonly dsr: boolean;
  /** Takes a byte that the machine has sent. */
  write(byte: number): void;
}

/** The far end of the telephone line, past the modem's tones. It sends with `Board.receiveModem`. */
export interface PhoneLine {
  /** The received tone, squared up. */
  tone(now: number): boolean;
  write(byte: number): void;
}

export interface CassetteDeck {
  setMotor(on: boolean, now: number): void;
  /** A change of SOD. */
  record(level: boolean, now: number): void;
  /** The level on SID. */
  play(now: number): boolean;
}

export interface Speaker {
  /** From `now` the beeper follows a square wave of `period` T-states or, if that is 0, rests at `level`. */
  drive(period: number, level: boolean, now: number): void;
}

/** Something on the system bus that listens to ports 00h to 9Fh, which the board does not use. */
export interface ExpansionDevice {
  output(port: number, value: number, now: number): void;
}

export interface Peripherals {
  /** Without one, the port behaves as a ready printer that keeps nothing. */
  printer?: Printer;
  /** Without one, CTS and DSR read as asserted, so that firmware does not wait for them. */
  serial?: SerialDevice;
  phone?: PhoneLine;
  cassette?: CassetteDeck;
  speaker?: Speaker;
  expansion?: ExpansionDevice;
}
