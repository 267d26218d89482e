import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Placeholder, Template } from './template';

/** An apostrophe is only ever an apostrophe, where ICU would take “l'{name}” for a quotation. Markup is text. */
export function parseIcu(text: string): MessageFormatElement[] {
  return parse(text.replace(/''?/g, "''"), { ignoreTag: true });
}

export function parseIcuTemplate(text: string): Template {
  return toTemplate(parseIcu(text), '#');
}

/** `counted` is what `#` stands for. */
function toTemplate(elements: readonly MessageFormatElement[], counted: Placeholder | string): Template {
  return elements.map((element) => {
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.pound) return counted;
    const name = element.value;
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return { name };
    const offset = (element.type === TYPE.plural && element.offset) || undefined;
    const variants = Object.fromEntries(
      Object.entries(element.options).map(([form, { value }]) => [form, toTemplate(value, { name, offset })]),
    );
    return { name, variants, offset, plural: element.type === TYPE.plural ? element.pluralType : undefined };
  });
}
