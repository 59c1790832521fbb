/** The host's end of a device: a file, a socket or a cable. Several are closed in their order. */
export interface Port {
  /** Whether output was lost. The user has been told. */
  readonly hasFailed?: boolean;
  /** Finishes at once, so it may be called as the process exits. */
  close(): void;
}

/** Takes one line for the user. */
export type Tell = (message: string) => void;
