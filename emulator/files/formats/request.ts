/** What an import is asked to do, and what comes of it. */
import type { FileType, Imported, RamFile } from "../ram-file.js";
import type { Encoding } from "./encoding.js";
import type { Converted } from "./line-editor.js";
import type { ReadInclude } from "./read-source.js";

export interface ImportOptions {
  /** `NAME`, `NAME.EX` or `.EX`. */
  as?: string;
  /** A "program" must be able to run. A listing named .DO is tokenized as a "listing", and never as "data". */
  role?: "program" | "listing" | "data";
  /** How text is encoded, where the guess would be wrong. */
  encoding?: Encoding;
  include?: ReadInclude;
  /** A program's text is wanted as a source, whatever is wrong with its lines, and is not tokenized. */
  sourceOnly?: boolean;
}

export type Typed = Converted & Pick<RamFile, "type" | "dialect" | "mayBe"> & Pick<Imported, "source">;

export interface Request extends ImportOptions {
  hostName: string;
  /** The host name's, in upper case. */
  extension: string;
  /** The type that the user asked for. */
  type?: FileType;
  /** It may be a document as m100 writes it, which has to come back as it was. */
  isExport: boolean;
}
