/** The operating system's errors, in plain words. */

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EBUSY: "it is in use",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file of that name exists",
  EFBIG: "the file would be too large",
  EISDIR: "is a folder",
  ELOOP: "it is a link that leads to itself",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** What went wrong in the operating system, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}
