/** What a terminal can do, found by asking it. Nothing waits for the answers: each takes effect as it comes. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Graphics {
  readonly protocol: "kitty" | "iterm" | "sixel";
  /** In pixels, as is the largest picture that the terminal takes. */
  readonly cell: Size;
  readonly largest?: Size;
}

/** Every terminal answers this, and in turn, so its answer shows that no other is still to come. */
export const ASK_ATTRIBUTES = "\x1b[c";
export const ASK_KEYBOARD = "\x1b[?u";

/** The sizes in pixels of the window, of a cell, and of the largest sixel picture. */
const ASK_SIZES = "\x1b[14t\x1b[16t\x1b[?2;1;0S";
const ASK_ITERM = "\x1b]1337;ReportCellSize\x1b\\";
/** tmux takes kitty's question for a title, so the title is saved and restored around it. */
const ASK_KITTY = "\x1b[22;0t\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[23;0t";
/** Some terminals print a question that they do not know. */
const WIPE = "\x1b[H\x1b[2J";

export const ASK_GRAPHICS = ASK_KITTY + ASK_ITERM + ASK_SIZES + ASK_ATTRIBUTES + WIPE;

const ATTRIBUTES_REPLY = /^\[\?[\d;]*c$/;
const SIXEL_ATTRIBUTE = 4;

export class Abilities {
  graphics: Graphics | undefined;
  hasAnswered = false;
  private replies: string[] = [];

  /** Takes a reply without its ESC. Returns whether it was the last of a round. */
  note(reply: string, cells: Size): boolean {
    this.replies.push(reply);
    if (!ATTRIBUTES_REPLY.test(reply)) return false;
    this.hasAnswered = true;
    this.graphics = this.graphicsFromReplies(cells);
    this.replies = [];
    return true;
  }

  private graphicsFromReplies(cells: Size): Graphics | undefined {
    const cell = this.cellSize(cells);
    if (cell.width < 1 || cell.height < 1) return undefined;
    if (this.numbers(/^_Gi=1;OK/)) return { protocol: "kitty", cell };
    if (this.numbers(/^\]1337;ReportCellSize=/)) return { protocol: "iterm", cell };
    if (!this.numbers(/^\[\?\d+;([\d;]*)c/)?.includes(SIXEL_ATTRIBUTE)) return undefined;
    // tmux claims sixel whatever it is shown on, but has no room for a picture to report.
    const [failure, width, height] = this.numbers(/^\[\?2;([\d;]*)S/) ?? [];
    if (failure) return undefined;
    return { protocol: "sixel", cell, largest: width && height ? { width, height } : undefined };
  }

  private cellSize(cells: Size): Size {
    const cell = this.numbers(/^\[6;(\d+;\d+)t/) ?? this.numbers(/^\]1337;ReportCellSize=([\d.;]+)/);
    if (cell) {
      const [height, width, pixelsInPoint = 1] = cell;
      return { width: width * pixelsInPoint, height: height * pixelsInPoint };
    }
    // Debian's xterm gives only its room for sixel: the window, up to a limit. Too small a cell just leaves a margin.
    const [width, height] = this.numbers(/^\[4;(\d+;\d+)t/)?.reverse() ?? this.numbers(/^\[\?2;0;(\d+;\d+)S/) ?? [0, 0];
    return { width: Math.floor(width / cells.width), height: Math.floor(height / cells.height) };
  }

  /** Those in the pattern's group, if a reply matches. */
  private numbers(pattern: RegExp): number[] | undefined {
    const match = this.replies.map((reply) => pattern.exec(reply)).find(Boolean);
    return match ? (match[1]?.split(";").map(Number) ?? []) : undefined;
  }
}
