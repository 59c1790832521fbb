/** From the best to the smallest. */
export const VIEW_NAMES = ["picture", "blocks", "braille", "text"] as const;

export type ViewName = (typeof VIEW_NAMES)[number];
