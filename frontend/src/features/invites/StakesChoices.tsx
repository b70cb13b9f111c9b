import { useSession } from '../../api/session';
import { Choice } from '../../ui/Choice';
import { whyUnrated, type SettingsForm } from './gameSettings';
import styles from './NewGamePage.module.css';

interface Props {
  form: SettingsForm;
  onChange: (change: Partial<SettingsForm>) => void;
}

const HINTS = {
  casual: 'No rating changes.',
  rated: 'The result changes both ratings, unless a guest takes the seat.',
  public: 'Anyone can watch, and it shows on your profile.',
  unlisted: 'On no public list or profile. Only its link opens it.',
};

/** Whether a game counts, and who gets to see it. */
export function StakesChoices({ form, onChange }: Props) {
  const obstacle = whyUnrated(form, useSession().user);
  return (
    <div className={styles.pair}>
      <Choice
        legend="Rating"
        value={obstacle ? 'casual' : form.stakes}
        onChange={(stakes) => onChange({ stakes })}
        hint={obstacle ?? HINTS[form.stakes]}
        options={[
          { value: 'casual', label: 'Casual' },
          { value: 'rated', label: 'Rated', disabled: obstacle !== null },
        ]}
      />
      <Choice
        legend="Visibility"
        value={form.listing}
        onChange={(listing) => onChange({ listing })}
        hint={HINTS[form.listing]}
        options={[
          { value: 'public', label: 'Public' },
          { value: 'unlisted', label: 'Unlisted' },
        ]}
      />
    </div>
  );
}
