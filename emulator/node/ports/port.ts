/** Something of the host's that is plugged into a machine. */
export interface Port {
  /** The emulated time at which it last had something to do. */
  readonly activeAt: number;
  /** Whether the machine must keep to the wall clock for it just now. */
  readonly needsRealTime?: boolean;
  /** Whether output was lost. The user has been told. */
  readonly hasFailed?: boolean;
  /** Finishes at once, so it may be called as the process exits. */
  close(): void;
}

/** Takes one line for the user. */
export type Tell = (message: string) => void;
