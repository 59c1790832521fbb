/** Addresses in the free ROM, from its build. */
export interface JumpMap {
  /** Where a program may go: the entry points, and where the ROM waits for it to return. */
  readonly forPrograms: readonly number[];
  /** Where else the ROM's own returns and tables may lead. */
  readonly landings: readonly number[];
  /** Its returns and computed jumps, which a program may have given an address of its own. */
  readonly indirectJumps: readonly number[];
  /** Those of them that always go where a program has said. */
  readonly handOvers: readonly number[];
  /** The one with which BASIC's CALL does. */
  readonly basicCall: number;
}
