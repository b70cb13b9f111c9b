import { i18n } from '@lingui/core';
import { createPreference } from '../api/preference';
import { showLanguage, wantedLanguage } from './catalogues';
import { bestLanguage, LANGUAGES } from './languages';

export const languagePreference = createPreference('language', ['browser', ...LANGUAGES]);

function decide() {
  const chosen = languagePreference.get();
  wantedLanguage.set(chosen === 'browser' ? bestLanguage(navigator.languages) : chosen);
}

/** Follows the user's choice, or else the browser. It resolves once there is text to show. */
export function startLanguage(): Promise<void> {
  decide();
  languagePreference.subscribe(decide);
  window.addEventListener('languagechange', decide);
  // With no catalogue to be had, the screen stays in the language that it has.
  wantedLanguage.subscribe(() => void showLanguage().catch(() => undefined));
  i18n.on('change', () => (document.documentElement.lang = i18n.locale || 'en'));
  return showLanguage();
}
