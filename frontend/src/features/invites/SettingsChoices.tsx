import { formatDuration } from '../../api/format';
import { Choice } from '../../ui/Choice';
import { Field } from '../../ui/Field';
import { StoneIcon } from '../board/drawing/icons';
import { LEVELS } from '../computer/levels';
import { CLOCK_PRESETS, type Faults, type SettingsForm, type TypedField } from './gameSettings';
import styles from './NewGamePage.module.css';

interface Props {
  form: SettingsForm;
  faults: Faults;
  onChange: (change: Partial<SettingsForm>) => void;
}

const PRESET_NAMES = Object.keys(CLOCK_PRESETS) as (keyof typeof CLOCK_PRESETS)[];

function clockHint(clock: SettingsForm['clock']): string {
  if (clock === 'untimed') return 'Take your time, or pick the game up days later.';
  if (clock === 'custom')
    return 'Clocks start afresh each round. Running out of time ends the round.';
  const { startingSeconds, incrementSeconds, betweenRoundSeconds } = CLOCK_PRESETS[clock];
  return `${formatDuration(startingSeconds)} each per round, ${incrementSeconds} s more for every move, and ${formatDuration(betweenRoundSeconds)} between rounds.`;
}

export function SettingsChoices({ form, faults, onChange }: Props) {
  const typed = (field: TypedField) => ({
    value: form[field],
    error: faults[field],
    autoComplete: 'off',
    onChange: (event: { target: HTMLInputElement }) => onChange({ [field]: event.target.value }),
  });

  return (
    <>
      <Choice
        legend="Opponent"
        value={form.opponent}
        onChange={(opponent) => onChange({ opponent })}
        options={[
          { value: 'link', label: 'By link' },
          { value: 'username', label: 'By username' },
          { value: 'computer', label: 'Computer' },
        ]}
      >
        {form.opponent === 'username' && <Field label="Friend’s username" {...typed('username')} />}
      </Choice>

      {form.opponent === 'computer' && (
        <Choice
          legend="Level"
          value={form.level}
          onChange={(level) => onChange({ level })}
          options={LEVELS}
          hint="It sees only its own tiles, like any player."
        />
      )}

      <Choice<SettingsForm['clock']>
        legend="Clock"
        value={form.clock}
        onChange={(clock) => onChange({ clock })}
        hint={clockHint(form.clock)}
        options={[
          { value: 'untimed', label: 'Untimed' },
          ...PRESET_NAMES.map((name) => ({ value: name, label: name })),
          { value: 'custom', label: 'Custom' },
        ]}
      >
        {form.clock === 'custom' && (
          <div className={styles.numbers}>
            <Field label="Minutes each" inputMode="decimal" {...typed('startingSeconds')} />
            <Field
              label="Seconds added per move"
              inputMode="numeric"
              {...typed('incrementSeconds')}
            />
            <Field
              label="Seconds between rounds"
              inputMode="numeric"
              {...typed('betweenRoundSeconds')}
            />
          </div>
        )}
      </Choice>

      <Choice
        legend="Length"
        value={form.length}
        onChange={(length) => onChange({ length })}
        hint={
          form.length === 'openEnded'
            ? 'Play until either of you stops. Whoever has won more rounds takes the game.'
            : 'The first to win this many rounds takes the game.'
        }
        options={[
          { value: '1', label: 'First to 1' },
          { value: '2', label: 'First to 2' },
          { value: '3', label: 'First to 3' },
          { value: '5', label: 'First to 5' },
          { value: 'openEnded', label: 'Open-ended' },
          { value: 'custom', label: 'Other' },
        ]}
      >
        {form.length === 'custom' && (
          <div className={styles.numbers}>
            <Field label="Rounds to win" inputMode="numeric" {...typed('targetWins')} />
          </div>
        )}
      </Choice>

      <Choice
        legend="Your colour"
        value={form.color}
        onChange={(color) => onChange({ color })}
        hint="Blue opens the first round."
        options={[
          { value: 'random', label: 'Random' },
          { value: 'blue', label: 'Blue', picture: <StoneIcon color="blue" large /> },
          { value: 'brown', label: 'Brown', picture: <StoneIcon color="brown" large /> },
        ]}
      />
    </>
  );
}
