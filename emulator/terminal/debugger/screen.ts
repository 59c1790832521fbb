/** Shows the debugger in the terminal until the user or a signal ends it. */
import type { Task } from "../../machine/tasks.js";
import { completePaced } from "../../node/real-time.js";
import { type Outcome, Tty } from "../tty.js";
import type { DebugController } from "./controller.js";
import { drawDebugger } from "./scene.js";

const FRAME_MS = 50;

/** Resolves to the exit status. `needsRealTime` says whether something that is plugged in forbids full speed. */
export async function showDebugger(controller: DebugController, needsRealTime: () => boolean): Promise<number> {
  const { machine, wishes } = controller.session;
  let outcome: Outcome | undefined;
  let wake = (): void => {};
  let drawnAt = 0;
  const tty = new Tty({
    input(events) {
      if (!wishes.quit) controller.handle(events);
      wake();
    },
    resized: () => wake(),
    end(ending) {
      outcome = ending;
      wake();
    },
  });

  function draw(): void {
    const { width, height } = tty.display.size;
    tty.display.show(drawDebugger(controller, width, height));
    drawnAt = performance.now();
  }

  function* running(): Task<void> {
    while (controller.task && !outcome) {
      if (performance.now() - drawnAt >= FRAME_MS) draw();
      controller.advance();
      yield;
    }
  }

  // A machine that waits for a key keeps to real time, or it would turn itself off within seconds.
  const isPaced = (): boolean => !wishes.fullSpeed || machine.board.cpu.state.halted || needsRealTime();
  try {
    while (!outcome && !wishes.quit) {
      draw();
      if (controller.task) await completePaced(machine, running(), isPaced);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    tty.release();
  }
  if (outcome && "error" in outcome) throw outcome.error;
  return outcome?.status ?? 0;
}
