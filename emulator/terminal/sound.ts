/** Plays the beeper through whichever of the system's players works. */
import type { ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import { LiveSound, VOLUME } from "../devices/live-sound.js";
import { SAMPLE_RATE } from "../devices/sampler.js";
import type { Machine } from "../machine/machine.js";

/** Each takes raw 16-bit samples on its standard input. */
const PLAYERS: readonly string[] = [
  `pacat --format=s16le --channels=1 --rate=${SAMPLE_RATE} --latency-msec=80`,
  `aplay -q -t raw -f S16_LE -c 1 -r ${SAMPLE_RATE} --buffer-time=100000`,
  `sox -q --buffer 2048 -t raw -e signed -b 16 -c 1 -r ${SAMPLE_RATE} - -d`,
];

/** A start or a reset clicks the beeper this often. */
const MOST_CLICKS = 2;

const NO_SOUND = "No sound: it needs a sound device, and pacat, aplay or sox. BEEP rings the terminal's bell.";

export class PlayerSound extends LiveSound {
  isMuted = false;
  private readonly untried: string[];
  private player: ChildProcess | undefined;
  private isOver = false;
  /** Of the beeper, since it was last at rest. */
  private changes = 0;
  /** When the samples that have been sent end, in the host's seconds. */
  private queueEnd = 0;

  constructor(
    machine: Machine,
    private readonly tell: (text: string) => void,
    players: readonly string[] = PLAYERS,
  ) {
    super(machine);
    this.untried = [...players];
  }

  get hasPlayer(): boolean {
    return this.player !== undefined;
  }

  /** No player is started before the first sound. */
  override drive(period: number, level: boolean, now: number): void {
    this.changes = this.isSounding(now) ? this.changes + 1 : 1;
    if (!this.isMuted && (period > 0 || this.changes > MOST_CLICKS)) this.findPlayer();
    super.drive(period, level, now);
  }

  close(): void {
    this.isOver = true;
    this.player?.stdin?.destroy();
    this.player?.kill();
  }

  protected override get queued(): number | undefined {
    return this.isMuted || this.isOver ? undefined : Math.max(0, this.queueEnd - performance.now() / 1000);
  }

  protected override enqueue(samples: Int16Array): void {
    const input = this.player?.stdin;
    if (!input || input.writableNeedDrain) return;
    input.write(new Uint8Array(samples.map((sample) => sample * VOLUME).buffer));
    this.queueEnd = Math.max(this.queueEnd, performance.now() / 1000) + samples.length / SAMPLE_RATE;
  }

  private findPlayer(): void {
    while (!this.player && !this.isOver) {
      const next = this.untried.shift();
      if (next) this.start(next);
      else {
        this.isOver = true;
        this.tell(NO_SOUND);
      }
    }
  }

  /** A player that is not installed gets no process, and one that finds no device ends. */
  private start(commandLine: string): void {
    // Loaded on demand, to keep it out of every launch.
    const { spawn }: typeof import("node:child_process") = createRequire(import.meta.url)("node:child_process");
    const [command, ...options] = commandLine.split(" ");
    const player = spawn(command, options, { stdio: ["pipe", "ignore", "ignore"] }).on("error", () => {});
    if (player.pid === undefined) return;
    player.stdin.on("error", () => {});
    this.player = player.on("exit", () => {
      this.player = undefined;
      this.findPlayer();
    });
  }
}
