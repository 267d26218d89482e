import { LANGUAGE_KEY } from '../task/messages';
import { isEnglish, languageOf } from './language';
import { splitList, type Messages, type Values } from './message';
import { isUsable, parseIcuTemplate, translationOf } from './supply';
import { needsIcu, parsePlainTemplate, type Placeholder, type Template } from './template';

interface ParsedMessage {
  readonly template: Template;
  /** It has neither the author's words nor a translation. */
  readonly isDefault: boolean;
  list?: readonly string[];
}

/** Such as “de el” to “del”. Each part ends with a space. */
interface Contraction {
  readonly word: string;
  readonly article: string;
  readonly merged: string;
}

/** Fewer messages than this are a rewording, however odd their words. */
const FEWEST_IN_TRANSLATION = 20;

function wordsOf(messages: Messages): string[] {
  const text = Object.values(messages)
    .join(' ')
    .replace(/\{\w+\}/g, ' ');
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** An author may have translated a task without naming its language. Then few of its words are Clew's. */
function looksTranslated(own: Messages, english: Messages): boolean {
  if (Object.keys(own).length < FEWEST_IN_TRANSLATION) return false;
  const known = new Set(wordsOf(english));
  const words = wordsOf(own);
  return words.filter((word) => known.has(word)).length < words.length / 3;
}

function parseContractions(list: string): Contraction[] {
  return splitList(list).flatMap((rule) => {
    const match = /^(\S+)\s+(\S+?)\s*=\s*(.+)$/.exec(rule);
    return match ? [{ word: `${match[1]} `, article: `${match[2]} `, merged: `${match[3]} ` }] : [];
  });
}

/** Says messages in an author's words, else in Clew's translation, else in English. Each is parsed once. */
export class Formatter {
  /** What stands between two sentences. */
  readonly sentenceGap: string;
  private readonly isInEnglish: boolean;
  private readonly language: string;
  private readonly own: Messages;
  private readonly english: Messages;
  private readonly contractions: readonly Contraction[];
  private readonly parsed = new Map<string, ParsedMessage>();
  private readonly pluralRules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};

  constructor(own: Messages, english: Messages) {
    this.own = own;
    this.english = english;
    this.language = languageOf(own);
    this.sentenceGap = /^(zh|ja)\b/.test(this.language) ? '' : ' ';
    this.isInEnglish = isEnglish(this.language) && (LANGUAGE_KEY in own || !looksTranslated(own, english));
    this.contractions = parseContractions(this.findText('name.contractions') ?? '');
  }

  canSay(key: string): boolean {
    return this.isInEnglish || !this.message(key).isDefault;
  }

  say(key: string, values: Values): string {
    return this.fill('', this.message(key).template, values);
  }

  sayList(key: string): readonly string[] {
    return (this.message(key).list ??= splitList(this.say(key, {})));
  }

  private findText(key: string): string | undefined {
    const own = this.own[key]?.trim();
    return own && isUsable(key, own, this.english[key] ?? '') ? own : translationOf(this.language)[key];
  }

  private message(key: string): ParsedMessage {
    let message = this.parsed.get(key);
    if (!message) {
      const found = this.findText(key);
      const text = found ?? this.english[key];
      const template = needsIcu(text) ? parseIcuTemplate(text) : parsePlainTemplate(text);
      this.parsed.set(key, (message = { template, isDefault: found === undefined }));
    }
    return message;
  }

  /** Numbers have the digits 0 to 9 in every language, as the blocks and the grid do. */
  private fill(start: string, template: Template, values: Values): string {
    let text = start;
    for (const part of template) {
      if (typeof part === 'string') {
        text += part;
        continue;
      }
      const value = values[part.name] ?? `{${part.name}}`;
      if (part.variants) text = this.fill(text, part.variants[this.variantFor(part, value)], values);
      else if (typeof value === 'number') text += value - (part.offset ?? 0);
      else text = this.join(text, value);
    }
    return text;
  }

  private variantFor({ variants = {}, plural, offset = 0 }: Placeholder, value: string | number): string {
    const exact = plural ? `=${value}` : String(value);
    if (Object.hasOwn(variants, exact)) return exact;
    if (!plural) return 'other';
    const rules = (this.pluralRules[plural] ??= new Intl.PluralRules(this.language, { type: plural }));
    const form = rules.select(Number(value) - offset);
    return form in variants ? form : 'other';
  }

  /** Words merge only where a phrase joins its sentence, so a name in quotation marks is left as it is. */
  private join(text: string, phrase: string): string {
    for (const { word, article, merged } of this.contractions) {
      if (!phrase.startsWith(article) || text.slice(-word.length).toLowerCase() !== word) continue;
      const before = text.slice(0, -word.length);
      if (!/\p{L}/u.test(before.slice(-1))) return before + merged + phrase.slice(article.length);
    }
    return text + phrase;
  }
}
