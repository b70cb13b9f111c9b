import { t } from '@lingui/core/macro';
import { Choice } from '../../ui/Choice';
import { Field } from '../../ui/Field';
import { StoneIcon } from '../board/drawing/icons';
import { levelOptions } from '../computer/levels';
import { DaysChoice } from './DaysChoice';
import { DAYS, type SettingsForm } from './gameSettings';
import type { Faults } from './readTerms';
import { ClockChoice, LengthChoice } from './TermsChoices';

interface Props {
  form: SettingsForm;
  faults: Faults;
  onChange: (change: Partial<SettingsForm>) => void;
}

export function SettingsChoices({ form, faults, onChange }: Props) {
  return (
    <>
      <Choice
        legend={t`Opponent`}
        value={form.opponent}
        onChange={(opponent) => onChange({ opponent })}
        options={[
          { value: 'link', label: t`By link` },
          { value: 'username', label: t`By username` },
          { value: 'computer', label: t`Computer` },
        ]}
      >
        {form.opponent === 'username' && (
          <Field
            label={t`Friend’s username`}
            autoComplete="off"
            value={form.username}
            error={faults.username}
            onChange={(event) => onChange({ username: event.target.value })}
          />
        )}
      </Choice>

      {form.opponent === 'computer' && (
        <Choice
          legend={t`Level`}
          value={form.level}
          onChange={(level) => onChange({ level })}
          options={levelOptions()}
          hint={t`It sees only its own tiles, like any player.`}
        />
      )}

      <ClockChoice
        form={form}
        faults={faults}
        onChange={onChange}
        slowChoices={
          form.opponent !== 'computer' && (
            <DaysChoice options={DAYS} value={form.days} onChange={(days) => onChange({ days })} />
          )
        }
      />
      <LengthChoice form={form} faults={faults} onChange={onChange} />

      <Choice
        legend={t`Your colour`}
        value={form.color}
        onChange={(color) => onChange({ color })}
        hint={t`Blue opens the first round.`}
        options={[
          { value: 'random', label: t`Random` },
          { value: 'blue', label: t`Blue`, picture: <StoneIcon color="blue" large /> },
          { value: 'brown', label: t`Brown`, picture: <StoneIcon color="brown" large /> },
        ]}
      />
    </>
  );
}
