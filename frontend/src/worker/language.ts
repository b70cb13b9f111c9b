import { i18n, type Messages } from '@lingui/core';
import { bestLanguage } from '../locales/languages';

// A worker cannot import on demand, so it holds its few messages in every language.
const CATALOGUES = import.meta.glob<Messages>('../locales/worker.*.po', {
  import: 'messages',
  eager: true,
});

/** The app puts its language in this script's address, which the browser keeps across restarts. */
export function startLanguage(): void {
  const locale = bestLanguage(new URLSearchParams(location.search).getAll('language'));
  i18n.loadAndActivate({ locale, messages: CATALOGUES[`../locales/worker.${locale}.po`] ?? {} });
}
