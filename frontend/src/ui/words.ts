import { i18n } from '@lingui/core';

/** With a real minus sign, which screen readers pronounce. */
export function formatPoints(points: number): string {
  return points < 0 ? `−${-points}` : String(points);
}

/** "+8", "−10" or "0". */
export function formatGain(points: number): string {
  return points > 0 ? `+${points}` : formatPoints(points);
}

/** A share from 0 to 1, as "42%" or "42 %". */
export function formatPercent(share: number): string {
  return new Intl.NumberFormat(i18n.locale, { style: 'percent' }).format(share);
}

/** Joins the sentences that apply. A Japanese full stop brings its own space. */
export function joinSentences(sentences: (string | 0 | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(i18n.locale === 'ja' ? '' : ' ');
}

/** "B2, B4 and B5", or the same with "or". */
export function formatList(items: string[], type: Intl.ListFormatType): string {
  // Plain `en` is American, and would put a comma before the last word.
  const locale = i18n.locale === 'en' ? 'en-GB' : i18n.locale;
  return new Intl.ListFormat(locale, { type }).format(items);
}
