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
  const on = (...date: string[]): number => {
    const [year, month, day] = date.map(Number);
    if (month > 12 || day > 31) return NaN;
    const midnight = Date.UTC(year < 100 ? 2000 + year : year, month - 1, day);
    return midnight + 1000 * (60 * minutes + Number(seconds.replace(',', '.')));
  };
  if (first.length === 4) return { monthFirst: on(first, second, third), dayFirst: on(first, second, third) };
  const dayFirst = on(third, second, first);
  // No country writes the month first with dots.
  return { monthFirst: mark === '.' ? dayFirst : on(third, first, second), dayFirst };
}

function minutesAhead(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
}
