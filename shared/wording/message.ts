/** Texts by key. Of an author's, one that is missing, blank or broken leaves Clew's own in force. */
export type Messages = Readonly<Record<string, string>>;
export type Values = Readonly<Record<string, string | number>>;

/** Stands for a block's dropdown or count in its `block.` message. */
export const CHOICE = '{choice}';

/** Before the name of one of the author's functions, it makes the key of the name that pupils see. */
export const FUNCTION_PREFIX = 'function.';

/** Any other message is a plain template, in which a brace that is no placeholder's is just a brace. */
export function needsIcu(text: string): boolean {
  return /\{\s*\w+\s*,\s*(plural|select|selectordinal|number)\b/.test(text);
}

/** One pass, so that braces within a value stay as they are. */
export function fill(template: string, values: Values): string {
  return template.replace(/\{\s*(\w+)\s*\}/g, (typed, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : typed,
  );
}

export function splitList(text: string): string[] {
  return text.split(/[,，、،]/).map((word) => word.trim());
}
