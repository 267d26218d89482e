/** A message that has been parsed. It is plain data, so that an export can carry it and needs no parser. */
export type Template = readonly (string | Placeholder)[];

export interface Placeholder {
  readonly name: string;
  /** Of an ICU plural or choice, by the value or the plural form that picks each. There is always `other`. */
  readonly variants?: Readonly<Record<string, Template>>;
  readonly plural?: Intl.PluralRuleType;
  /** ICU takes this from the number before it picks a plural form or prints `#`. */
  readonly offset?: number;
}

/** Any other message is a plain template, in which a brace that is no placeholder's is just a brace. */
export function needsIcu(text: string): boolean {
  return /\{\s*\w+\s*,\s*(plural|select|selectordinal|number)\b/.test(text);
}

export function parsePlainTemplate(text: string): Template {
  return text
    .split(/\{\s*(\w+)\s*\}/)
    .map((part, index) => (index % 2 === 0 ? part : { name: part }))
    .filter((part) => part !== '');
}
