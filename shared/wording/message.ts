/** Texts by key. Of an author's, one that is missing, blank or broken leaves Clew's own in force. */
export type Messages = Readonly<Record<string, string>>;
export type Values = Readonly<Record<string, string | number>>;

/** Stands for a block's dropdown or count in its `block.` message. */
export const CHOICE = '{choice}';

/** Before the name of one of the author's functions, it makes the key of the name that pupils see. */
export const FUNCTION_PREFIX = 'function.';

export function splitList(text: string): string[] {
  return text.split(/[,，、،]/).map((word) => word.trim());
}
