import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { saveLanguage } from '../../api/session';
import { useStore } from '../../api/store';
import { languagePreference } from '../../locales/language';
import { LANGUAGE_NAMES, LANGUAGES } from '../../locales/languages';
import { Choice } from '../../ui/Choice';
import { InlineError } from '../../ui/InlineError';

export function LanguageChoice() {
  const chosen = useStore(languagePreference);
  // One at a time, so that the last choice is the one that the account keeps.
  const save = useMutation({ mutationFn: saveLanguage, scope: { id: 'language' } });
  return (
    <Choice
      legend={t`Language`}
      options={[
        { value: 'browser', label: t({ message: 'Automatic', context: 'language' }) },
        ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value], lang: value })),
      ]}
      value={chosen}
      onChange={(choice) => {
        languagePreference.set(choice);
        save.mutate();
      }}
      hint={t`The translations are model-made, and may have mistakes.`}
    >
      <InlineError error={save.error} />
    </Choice>
  );
}
