import { z } from 'zod';

type Fields = Readonly<Record<string, unknown>>;

interface Misspelling {
  readonly key: string;
  readonly meant: string;
  /** The list that holds the object with this key, if it is not at the top. */
  readonly list?: string;
}

const LETTERS_PER_TYPO = 5;
const SHORTEST_STEM = 5;

/**
 * Gives a key the schema's spelling where only case, spaces, `_` or `-` differ, in lists of objects too.
 * A key stays as typed if that name is taken or its value would not fit, since it may be the author's own.
 */
export function respellKeys(schema: z.ZodObject, fields: Fields): Fields {
  const taken = new Set(Object.keys(fields));
  return Object.fromEntries(
    Object.entries(fields).map(([key, typed]) => {
      const name = nameFor(schema, key);
      if (name === undefined) return [key, typed];
      const item = itemSchema(schema, name);
      const value =
        item && Array.isArray(typed)
          ? typed.map((each) => (isObject(each) ? respellKeys(item, each) : each))
          : typed;
      if (name === key) return [key, value];
      if (taken.has(name) || !z.safeParse(schema.shape[name], value).success) return [key, typed];
      taken.add(name);
      return [name, value];
    }),
  );
}

/** Unknown keys that look like a field's name. The rest are taken for the author's own notes. */
export function findMisspeltKeys(schema: z.ZodObject, fields: Fields): Misspelling[] {
  const names = Object.keys(schema.shape);
  return Object.entries(fields).flatMap(([key, value]): Misspelling[] => {
    if (names.includes(key)) {
      const item = itemSchema(schema, key);
      const items = Array.isArray(value) ? value.filter(isObject) : [];
      return item
        ? items.flatMap((each) => findMisspeltKeys(item, each)).map((found) => ({ ...found, list: key }))
        : [];
    }
    const typed = lettersOf(key);
    const meant =
      nameFor(schema, key) ??
      names.find((name) => fields[name] === undefined && isAlike(typed, lettersOf(name)));
    return meant === undefined ? [] : [{ key, meant }];
  });
}

/** The field that a key spells, if any. */
function nameFor({ shape }: z.ZodObject, key: string): string | undefined {
  if (Object.hasOwn(shape, key)) return key;
  const letters = lettersOf(key);
  return Object.keys(shape).find((name) => lettersOf(name) === letters);
}

function itemSchema(schema: z.ZodObject, name: string): z.ZodObject | undefined {
  const field: unknown = schema.shape[name];
  const list = field instanceof z.ZodOptional ? field.unwrap() : field;
  return list instanceof z.ZodArray && list.element instanceof z.ZodObject ? list.element : undefined;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function lettersOf(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

/** As `ideal` is to `idealblocks`, or `blocklimt` to `blocklimit`. */
function isAlike(typed: string, name: string): boolean {
  const [shorter, longer] = [typed, name].sort((a, b) => a.length - b.length);
  if (shorter.length >= SHORTEST_STEM && longer.startsWith(shorter)) return true;
  return (
    name.length > 2 && isWithinTypos(typed, name, Math.max(1, Math.floor(name.length / LETTERS_PER_TYPO)))
  );
}

/** A typo is a letter too many, too few or wrong, or two that are swapped. */
function isWithinTypos(a: string, b: string, typos: number): boolean {
  if (a === b) return true;
  if (Math.abs(a.length - b.length) > typos) return false;
  if (a[0] === b[0]) return isWithinTypos(a.slice(1), b.slice(1), typos);
  const skips = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return typos > 0 && skips.some(([inA, inB]) => isWithinTypos(a.slice(inA), b.slice(inB), typos - 1));
}
