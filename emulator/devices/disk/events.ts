import { count } from "../../files/ram-file.js";
import { keepsName, type Offer } from "./directory.js";

/** What has happened on the disk. */
export type DiskEvent =
  | (Offer & { readonly kind: "read" | "wrote" | "added to"; readonly size: number })
  | (Offer & { readonly kind: "deleted" | "made" })
  | (Offer & { readonly kind: "renamed"; readonly newPath: string })
  | { readonly kind: "refused"; readonly reason: string };

export function describeEvent(event: DiskEvent): string {
  if (event.kind === "refused") return event.reason;
  const done = `${event.kind} ${event.path}${keepsName(event) ? "" : ` (${event.name})`}`;
  if (event.kind === "renamed") return `${done} to ${event.newPath}`;
  return "size" in event ? `${done}, ${count(event.size, "byte")}` : done;
}
