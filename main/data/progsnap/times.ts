/** A time in milliseconds by each way to read its date, and NaN where that way gives no date. */
export interface Time {
  readonly monthFirst: number;
  readonly dayFirst: number;
}

const CLOCK = String.raw`(?:[T\s,]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?`;
const DATE = new RegExp(String.raw`^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})${CLOCK}$`, 'i');

/** Reads ISO timestamps, plain numbers, and what spreadsheets make of dates. `zone` is an offset such as -0500. */
export function readTime(typed: string, zone = ''): Time {
  const parts = DATE.exec(typed);
  if (!parts) {
    const isNumber = /^\d+([.,]\d+)?$/.test(typed);
    const time = isNumber ? Number(typed.replace(',', '.')) : /\d{4}/.test(typed) ? Date.parse(typed) : NaN;
    return { monthFirst: time, dayFirst: time };
  }
  const [, first, mark, second, third, hour = 0, minute = 0, seconds = '0', half, ownZone] = parts;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const minutes = 60 * hours + Number(minute) - minutesAhead(ownZone ?? zone);
  const time = 1000 * (60 * minutes + Number(seconds.replace(',', '.')));
  const isYearFirst = first.length === 4;
  const dayFirst = time + (isYearFirst ? midnightOf(first, second, third) : midnightOf(third, second, first));
  // No country writes the month first with dots.
  const monthFirst = isYearFirst || mark === '.' ? dayFirst : time + midnightOf(third, first, second);
  return { monthFirst, dayFirst };
}

function midnightOf(year: string, month: string, day: string): number {
  if (Number(month) > 12 || Number(day) > 31) return NaN;
  return Date.UTC(Number(year) < 100 ? 2000 + Number(year) : Number(year), Number(month) - 1, Number(day));
}

function minutesAhead(zone: string): number {
  if (zone === '') return 0;
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}
