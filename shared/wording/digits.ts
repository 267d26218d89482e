const DIGIT = /\p{Nd}/u;
const HAN_DIGITS = '〇一二三四五六七八九';

/** Unicode keeps each script's digits in a row from 0 to 9, though two such rows may touch. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Writes any script's digits as 0 to 9, and Chinese numerals up to a hundred too. */
export function toPlainDigits(text: string): string {
  return text
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    .replaceAll('零', '〇')
    .replace(/[两兩]/g, '二')
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)))
    .replace(/^1?百$/, '100')
    .replace(/^(\d?)十(\d?)$/, (_, tens: string, ones: string) => (tens || '1') + (ones || '0'));
}
