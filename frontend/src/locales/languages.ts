// The tools and the service worker import this too, so it needs no page and holds no messages.

/** Each language by its own name for itself, which is never translated. */
export const LANGUAGE_NAMES = {
  /* eslint-disable lingui/no-unlocalized-strings */
  en: 'English',
  es: 'Español',
  de: 'Deutsch',
  ja: '日本語',
  /* eslint-enable lingui/no-unlocalized-strings */
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of these tags, such as `es-MX`, whose language the app has. Otherwise English. */
export function bestLanguage(tags: readonly string[]): Language {
  const asked = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return asked.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
}
