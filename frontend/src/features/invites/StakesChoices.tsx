import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useSession } from '../../api/session';
import { Choice } from '../../ui/Choice';
import { whyUnrated, type SettingsForm } from './gameSettings';
import { Pair } from './SetupForm';

interface Props {
  form: SettingsForm;
  botPlays: boolean;
  onChange: (change: Partial<SettingsForm>) => void;
}

const HINTS = {
  casual: msg`No rating changes.`,
  rated: msg`The result changes both ratings, unless a guest takes the seat.`,
  public: msg`Anyone can watch, and it shows on your profile.`,
  unlisted: msg`On no public list or profile. Only its link opens it.`,
};

export function RatingChoice({ form, botPlays, onChange }: Props) {
  const { user } = useSession();
  const obstacle = botPlays ? t`A game with a bot is never rated.` : whyUnrated(form, user);
  return (
    <Choice
      legend={t`Rating`}
      value={obstacle ? 'casual' : form.stakes}
      onChange={(stakes) => onChange({ stakes })}
      hint={obstacle ?? i18n._(HINTS[form.stakes])}
      options={[
        { value: 'casual', label: t`Casual` },
        { value: 'rated', label: t`Rated`, disabled: obstacle !== null },
      ]}
    />
  );
}

/** Whether a game counts, and who gets to see it. */
export function StakesChoices({ form, botPlays, onChange }: Props) {
  return (
    <Pair>
      <RatingChoice form={form} botPlays={botPlays} onChange={onChange} />
      <Choice
        legend={t`Visibility`}
        value={form.listing}
        onChange={(listing) => onChange({ listing })}
        hint={i18n._(HINTS[form.listing])}
        options={[
          { value: 'public', label: t`Public` },
          { value: 'unlisted', label: t`Unlisted` },
        ]}
      />
    </Pair>
  );
}
