/** How long a page that is being reloaded may take to let go. */
const RELOAD_MS = 600;
/** A tab that does not answer in this time is frozen, and saved its machine as it was hidden. */
const HANDOVER_MS = 3000;

/** Lets one tab at a time have a saved machine. */
export class TabLock {
  /** Called when another tab asks for the machine. It is handed over once this resolves. */
  onRequest: () => Promise<void> = async () => {};
  /** Called once the machine is another tab's. */
  onLoss: () => void = () => {};
  private readonly channel: BroadcastChannel;
  private release: (() => void) | undefined;

  constructor(private readonly name: string) {
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = async () => {
      if (!this.release) return;
      await this.onRequest();
      this.release?.();
    };
  }

  /** False if another tab has the lock. Where the browser has no locks, nothing stands in the way. */
  async acquire(): Promise<boolean> {
    return (await this.request({ ifAvailable: true })) || this.request({ signal: AbortSignal.timeout(RELOAD_MS) });
  }

  async takeOver(): Promise<void> {
    this.channel.postMessage("hand over");
    if (!(await this.request({ signal: AbortSignal.timeout(HANDOVER_MS) }))) await this.request({ steal: true });
  }

  private request(options: LockOptions): Promise<boolean> {
    if (!navigator.locks) return Promise.resolve(true);
    return new Promise((resolve) => {
      const hold = (lock: Lock | null): Promise<void> =>
        new Promise((release) => {
          if (!lock) return release();
          this.release = release;
          resolve(true);
        });
      const end = (error?: Error): void => {
        resolve(error?.name === "SecurityError");
        if (!this.release) return;
        this.release = undefined;
        this.onLoss();
      };
      navigator.locks.request(this.name, options, hold).then(() => end(), end);
    });
  }
}
