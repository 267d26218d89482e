import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGE_KEY } from '../task/messages';
import { isEnglish, languageOf } from './language';
import { fill, needsIcu, splitList, type Messages, type Values } from './message';
import { isUsable, parseIcu, translationOf } from './supply';

type Format = (values: Values) => string;

/** Marks where a value begins, until it is known whether its first word merges with the one before. */
const JOINT = '\uFFFF';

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

/** Says messages in an author's words, else in Clew's translation, else in English. Each is compiled once. */
export class Speaker {
  readonly speaksEnglish: boolean;
  private readonly language: string;
  private readonly own: Messages;
  private readonly english: Messages;
  private readonly formats = new Map<string, Format>();
  /** Such as “de el” to “del”. */
  private readonly contractions: ReadonlyMap<string, string>;
  private readonly articles: readonly string[];

  constructor(own: Messages, english: Messages) {
    this.own = own;
    this.english = english;
    this.language = languageOf(own);
    this.speaksEnglish = isEnglish(this.language) && (LANGUAGE_KEY in own || !looksTranslated(own, english));
    const rules = splitList(this.find('name.contractions') ?? '').flatMap((rule) => {
      const match = /^(\S+)\s+(\S+?)\s*=\s*(.+)$/.exec(rule);
      return match ? [match.slice(1)] : [];
    });
    this.contractions = new Map(rules.map(([word, article, merged]) => [`${word} ${article}`, merged]));
    this.articles = rules.map(([, article]) => `${article} `);
  }

  /** The text of a message, unless there is only the English. */
  find(key: string): string | undefined {
    const own = this.own[key]?.trim();
    return own && isUsable(key, own, this.english[key] ?? '') ? own : translationOf(this.language)[key];
  }

  say(key: string, values: Values): string {
    let format = this.formats.get(key);
    if (!format) this.formats.set(key, (format = this.compile(this.find(key) ?? this.english[key])));
    return this.articles.length === 0 ? format(values) : this.contract(format, values);
  }

  private compile(text: string): Format {
    if (!needsIcu(text)) return (values) => fill(text, values);
    // The blocks and the grid show these digits in every language.
    const locale = String(new Intl.Locale(this.language, { numberingSystem: 'latn' }));
    const message = new IntlMessageFormat(parseIcu(text), locale);
    return (values) => message.format(values) as string;
  }

  /** Only where a phrase joins its sentence, so that a name in quotation marks is left as it is. */
  private contract(format: Format, values: Values): string {
    const marked = Object.entries(values).map(([name, value]) => [
      name,
      this.articles.some((article) => String(value).startsWith(article)) ? JOINT + value : value,
    ]);
    return format(Object.fromEntries(marked) as Values)
      .replace(
        /(\p{L}+) \uFFFF(\S+)/gu,
        (both, word: string, article: string) =>
          this.contractions.get(`${word.toLowerCase()} ${article}`) ?? both,
      )
      .replaceAll(JOINT, '');
  }
}
