const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(.*)$/;
const HAS_ZONE = /:\d\d(?:\.\d+)?\s*(?:Z|UTC|GMT|[+-]\d\d)|GMT|UTC/i;

/**
 * Milliseconds since the epoch, or NaN. `Date.parse` alone would guess which part of 01/02/2025 is the month, and take
 * a time without a zone for this machine's.
 */
export function parseDate(text: string): number {
  const [, first, second, year, time] = YEAR_LAST.exec(text.trim()) ?? [];
  if (year !== undefined) {
    const [month = 0, day = 0] = [Number(first), Number(second)].sort((a, b) => a - b);
    return day > 12 || day === month ? parseDate(`${year}/${month}/${day}${time}`) : NaN;
  }
  if (!/\d{4}/.test(text)) return NaN;
  return Date.parse(HAS_ZONE.test(text) ? text : `${text.replace(/(?<=\d)T(?=\d)/, ' ')} UTC`);
}
