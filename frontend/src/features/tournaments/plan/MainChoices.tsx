import { t } from '@lingui/core/macro';
import type { TournamentFormat } from '../../../api/types';
import { Choice } from '../../../ui/Choice';
import { Field } from '../../../ui/Field';
import { DaysChoice } from '../../invites/DaysChoice';
import { DAYS } from '../../invites/gameSettings';
import { Pair } from '../../invites/SetupForm';
import { ClockChoice, LengthChoice } from '../../invites/TermsChoices';
import numbers from '../../invites/TermsChoices.module.css';
import { formatName } from '../../schedule/words';
import { describeFormat } from '../words';
import { planField } from './planField';
import type { PlanProps } from './planForm';

const FORMATS: TournamentFormat[] = ['knockout', 'roundRobin', 'swiss', 'arena'];

/** What every organiser decides. */
export function MainChoices(props: PlanProps) {
  const { form, onChange } = props;
  const isArena = form.format === 'arena';

  function chooseFormat(format: TournamentFormat) {
    onChange(format === 'arena' && form.clock === 'slow' ? { format, clock: '3 + 5' } : { format });
  }

  return (
    <>
      <Pair>
        <Field
          label={t`Name`}
          maxLength={60}
          dir="auto"
          autoCapitalize="sentences"
          {...planField(props, 'name')}
        />
        <Field
          label={t`Start, in your own time`}
          type="datetime-local"
          {...planField(props, 'startsAt')}
        />
      </Pair>
      <Choice
        legend={t`Format`}
        value={form.format}
        onChange={chooseFormat}
        options={FORMATS.map((value) => ({
          value,
          label: formatName(value),
          detail: describeFormat(value),
        }))}
      >
        {isArena && (
          <div className={numbers.numbers}>
            <Field
              label={t`Minutes it runs for`}
              inputMode="numeric"
              {...planField(props, 'minutes')}
            />
          </div>
        )}
      </Choice>
      <ClockChoice
        {...props}
        mustEnd
        slowChoices={
          !isArena && (
            <DaysChoice<string>
              options={DAYS}
              value={form.days}
              onChange={(days) => onChange({ days })}
            />
          )
        }
      />
      <LengthChoice {...props} mustEnd />
    </>
  );
}
