import type { Board } from "../../board/board.js";
import { type Link, SerialLine } from "../../devices/serial-line.js";
import type { Port } from "./port.js";

export type Receive = (bytes: Uint8Array) => void;

export interface HostLink extends Link {
  /** Whether a far end may yet turn up, though there is none now. */
  readonly isListening?: boolean;
  /** Throws an `InputError` if the far end cannot be reached. */
  start(receive: Receive): Promise<void>;
  close(): void;
}

export async function attachSerial(board: Board, link: HostLink): Promise<Port> {
  const line = new SerialLine(board, link);
  await link.start((bytes) => line.push(bytes));
  let activeAt = 0;
  return {
    get needsRealTime() {
      return line.isOpen;
    },
    get activeAt() {
      if (line.isOpen && (line.isAlive || link.isListening)) activeAt = board.now;
      return activeAt;
    },
    close() {
      board.scheduler.remove(line);
      link.close();
    },
  };
}
