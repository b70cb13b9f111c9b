import { t } from '@lingui/core/macro';
import type { Me } from '../../../api/types';
import { Checkbox } from '../../../ui/Checkbox';
import { Choice } from '../../../ui/Choice';
import { Field } from '../../../ui/Field';
import { whyNeverRated } from '../../invites/readTerms';
import { Pair } from '../../invites/SetupForm';
import { VariantChoices } from '../../invites/VariantChoices';
import { formatPlace } from '../words';
import { planField } from './planField';
import { hasBreaks, MOST_PRIZES, type PlanProps } from './planForm';

/** Filling in one place brings up the next. */
function PrizeFields({ form, faults, onChange }: PlanProps) {
  const lines = form.prizes.split('\n');
  const prizes = (lines.at(-1) ? [...lines, ''] : lines).slice(0, MOST_PRIZES);
  const gap = prizes.slice(0, -1).findIndex((prize) => !prize.trim());
  return prizes.map((prize, index) => {
    const place = formatPlace(index + 1);
    return (
      <Field
        key={index}
        label={t`${place} prize`}
        hint={
          index === 0 ? t`Shown on the winner’s profile. Handing it over is up to you.` : undefined
        }
        error={index === Math.max(gap, 0) ? faults.prizes : undefined}
        value={prize}
        maxLength={100}
        dir="auto"
        autoComplete="off"
        autoCapitalize="sentences"
        onChange={({ target }) =>
          onChange({
            prizes: prizes.map((one, at) => (at === index ? target.value : one)).join('\n'),
          })
        }
      />
    );
  });
}

/** What most organisers leave as it is. */
export function ExtraChoices({ user, ...props }: PlanProps & { user: Me }) {
  const { form, onChange } = props;
  const obstacle = whyNeverRated(form, user);
  const rated = form.rated && obstacle === null;
  return (
    <>
      <PrizeFields {...props} />
      <Pair>
        <Choice
          legend={t`Rating`}
          value={rated ? 'rated' : 'casual'}
          onChange={(stakes) => onChange({ rated: stakes === 'rated' })}
          hint={
            obstacle ??
            (rated ? t`Its games change ratings, and guests cannot join.` : t`No rating changes.`)
          }
          options={[
            { value: 'casual', label: t`Casual` },
            { value: 'rated', label: t`Rated`, disabled: obstacle !== null },
          ]}
        />
        <Choice
          legend={t`Visibility`}
          value={form.unlisted ? 'unlisted' : 'public'}
          onChange={(listing) => onChange({ unlisted: listing === 'unlisted' })}
          hint={
            form.unlisted
              ? t`On no public list or profile. Only its link opens it.`
              : t`Anyone can find it.`
          }
          options={[
            { value: 'public', label: t`Public` },
            { value: 'unlisted', label: t`Unlisted` },
          ]}
        />
      </Pair>
      {hasBreaks(form) && (
        <Pair>
          <Field
            label={t`Seconds between stages`}
            inputMode="numeric"
            {...planField(props, 'breakSeconds')}
          />
          {form.format === 'swiss' && (
            <Field
              label={t`Number of stages`}
              hint={t`Leave it empty to suit the number of entrants.`}
              inputMode="numeric"
              {...planField(props, 'stages')}
            />
          )}
        </Pair>
      )}
      <Choice
        legend={t`Repeat`}
        value={form.repeat}
        onChange={(repeat) => onChange({ repeat })}
        hint={
          form.repeat === 'never'
            ? undefined
            : t`At the same hour on your clocks, until you cancel the coming one.`
        }
        options={[
          { value: 'never', label: t`Never` },
          { value: 'daily', label: t`Daily` },
          { value: 'weekly', label: t`Weekly` },
        ]}
      />
      <Checkbox
        label={t`Allow bots`}
        hint={t`Programs may enter too. Games with them are never rated.`}
        checked={form.allowBots}
        onChange={(allowBots) => onChange({ allowBots })}
      />
      {user.host && (
        <Checkbox
          label={t`The site’s own`}
          hint={t`It comes before other planned ones on the start page.`}
          checked={form.official}
          onChange={(official) => onChange({ official })}
        />
      )}
      <VariantChoices {...props} />
    </>
  );
}
