import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatDuration, formatWinCondition } from '../../api/format';
import { Choice } from '../../ui/Choice';
import { Field } from '../../ui/Field';
import {
  CLOCK_PRESETS,
  FASTEST_CLOCK,
  LEADS,
  PRESET_CLOCKS,
  PRESET_LENGTHS,
  type TermsForm,
} from './terms';
import styles from './TermsChoices.module.css';
import { typed, type TermsProps as Props } from './typedField';

function clockHint(clock: TermsForm['clock']): string {
  if (clock === 'untimed') return t`Take your time, or pick the game up days later.`;
  if (clock === 'slow')
    return t`You need not be online together. Missing a move’s deadline loses the game.`;
  if (clock === 'custom')
    return t`Clocks start afresh each round. Running out of time ends the round.`;
  const { startingSeconds, incrementSeconds, betweenRoundSeconds } = CLOCK_PRESETS[clock];
  const startingTime = formatDuration(startingSeconds);
  const breakTime = formatDuration(betweenRoundSeconds);
  return t`${startingTime} each per round, ${incrementSeconds} s more for every move, and ${breakTime} between rounds.`;
}

interface MustEnd {
  /** Leaves out the option with which a game could go on for ever. */
  mustEnd?: boolean;
}

/** With `slowChoices`, it offers a slow game, and shows them when that is chosen. */
export function ClockChoice(props: Props & MustEnd & { slowChoices?: ReactNode }) {
  const { form, onChange, slowChoices, mustEnd } = props;
  const slow = { value: 'slow', label: t`Slow` } as const;
  const presets = PRESET_CLOCKS.map((name) => ({ value: name, label: name }));
  return (
    <Choice<TermsForm['clock']>
      legend={t`Clock`}
      value={form.clock}
      onChange={(clock) => onChange({ clock })}
      hint={clockHint(form.clock)}
      options={[
        ...(mustEnd
          ? [...presets, ...(slowChoices ? [slow] : [])]
          : [
              { value: 'untimed', label: t`Untimed` } as const,
              ...presets.map((one) => (slowChoices && one.value === FASTEST_CLOCK ? slow : one)),
            ]),
        { value: 'custom', label: t`Custom` },
      ]}
    >
      {form.clock === 'slow' && slowChoices}
      {form.clock === 'custom' && (
        <div className={styles.numbers}>
          <Field label={t`Minutes each`} {...typed(props, 'startingSeconds')} />
          <Field label={t`Seconds added per move`} {...typed(props, 'incrementSeconds')} />
          <Field label={t`Seconds between rounds`} {...typed(props, 'betweenRoundSeconds')} />
        </div>
      )}
    </Choice>
  );
}

const RULEBOOK_LEAD = '3';

function lengthHint({ length, lead }: TermsForm): string {
  if (length === 'openEnded')
    return t`Play until either of you stops. Whoever has won more rounds takes the game.`;
  if (length !== 'custom') return t`The first to win this many rounds takes the game.`;
  if (lead === 'none')
    return t`The first to win this many rounds takes the game. The rulebook’s standard match is a lead of three.`;
  return lead === RULEBOOK_LEAD
    ? t`The rulebook’s standard match: play until one of you is three rounds ahead.`
    : t`Play until one of you is ${lead} rounds ahead.`;
}

function OtherLength(props: Props) {
  const { form, onChange } = props;
  return (
    <Choice<TermsForm['lead']>
      legend={t`How it is won`}
      value={form.lead}
      onChange={(lead) => onChange({ lead })}
      options={[
        { value: 'none', label: t`First to…` },
        ...LEADS.map((value) => ({
          value,
          label: formatWinCondition({ type: 'leadByN', lead: Number(value) }),
        })),
      ]}
    >
      {form.lead === 'none' && (
        <div className={styles.numbers}>
          <Field label={t`Rounds to win`} {...typed(props, 'targetWins')} />
        </div>
      )}
    </Choice>
  );
}

export function LengthChoice(props: Props & MustEnd) {
  const { form, onChange, mustEnd } = props;
  return (
    <Choice
      legend={t`Length`}
      value={form.length}
      onChange={(length) => onChange({ length })}
      hint={lengthHint(form)}
      options={[
        ...PRESET_LENGTHS.map((value) => ({
          value,
          label: formatWinCondition({ type: 'firstToN', targetWins: Number(value) }),
        })),
        ...(mustEnd ? [] : [{ value: 'openEnded', label: t`Open-ended` } as const]),
        { value: 'custom', label: t`Other` },
      ]}
    >
      {form.length === 'custom' && <OtherLength {...props} />}
    </Choice>
  );
}

export function RangeChoice(props: Props) {
  const { form, onChange } = props;
  return (
    <Choice
      legend={t`Opponent’s rating`}
      value={form.range}
      onChange={(range) => onChange({ range })}
      hint={t`A guest counts as 1500.`}
      options={[
        { value: 'any', label: t`Any` },
        { value: 'custom', label: t`Within a range` },
      ]}
    >
      {form.range === 'custom' && (
        <div className={styles.numbers}>
          <Field label={t`Lowest rating`} {...typed(props, 'minRating')} />
          <Field label={t`Highest rating`} {...typed(props, 'maxRating')} />
        </div>
      )}
    </Choice>
  );
}
