import type { GameSettings, TimeControl, Tournament, WinCondition } from '../../../api/types';
import { differences, SCORED } from '../../../api/variants';
import { formatElapsed } from '../../../ui/time';
import { CLOCK_PRESETS, PRESET_CLOCKS, PRESET_LENGTHS } from '../../invites/terms';
import { BOARD_SIZES, SCORING_TABLES, TABLE_NAMES } from '../../invites/variantForm';
import { blankForm, onLocalClocks, type PlanForm } from './planForm';

type Part = Partial<PlanForm>;

function clockOf(timeControl: TimeControl | null): Part {
  if (!timeControl) return { clock: 'slow' };
  const { startingSeconds, incrementSeconds, betweenRoundSeconds } = timeControl;
  const parts = ['startingSeconds', 'incrementSeconds', 'betweenRoundSeconds'] as const;
  const preset = PRESET_CLOCKS.find((name) =>
    parts.every((part) => CLOCK_PRESETS[name][part] === timeControl[part]),
  );
  return {
    clock: preset ?? 'custom',
    startingSeconds: formatElapsed(startingSeconds * 1000),
    incrementSeconds: String(incrementSeconds),
    betweenRoundSeconds: String(betweenRoundSeconds),
  };
}

function lengthOf(condition: WinCondition): Part {
  if (condition.type === 'openEnded') return {};
  // A lead that the form does not offer is kept until another is chosen.
  if (condition.type === 'leadByN')
    return { length: 'custom', lead: String(condition.lead) as PlanForm['lead'] };
  const targetWins = String(condition.targetWins);
  return { length: PRESET_LENGTHS.find((one) => one === targetWins) ?? 'custom', targetWins };
}

function variantOf(settings: GameSettings, standard: GameSettings): Part {
  const size = BOARD_SIZES.find((one) => Number(one) === settings.boardSize);
  const table = TABLE_NAMES.find((name) => {
    const scoring = { ...standard.scoring, ...SCORING_TABLES[name] };
    return SCORED.every((item) => scoring[item] === settings.scoring[item]);
  });
  return {
    ...Object.fromEntries(SCORED.map((item) => [item, String(settings.scoring[item])])),
    boardSize: size && differences(settings, standard).board ? size : 'standard',
    scoring: table ?? 'own',
    tilePool: settings.tilePool,
  };
}

/** The form that would make this tournament. */
export function formOf(tournament: Tournament, standard: GameSettings): PlanForm {
  const { name, format, rated, unlisted, allowBots, official } = tournament;
  const start = Date.parse(tournament.startsAt);
  const blank = blankForm(start);
  return {
    ...blank,
    ...clockOf(tournament.timeControl),
    ...lengthOf(tournament.winCondition),
    ...variantOf(tournament.gameSettings, standard),
    name,
    format,
    rated,
    unlisted,
    allowBots,
    official,
    startsAt: onLocalClocks(start),
    days: String(tournament.daysPerMove ?? blank.days),
    minutes: String(tournament.minutes ?? blank.minutes),
    stages: String(tournament.stages ?? ''),
    breakSeconds: String(tournament.breakSeconds),
    prizes: tournament.prizes.join('\n'),
    repeat: tournament.repeat ?? 'never',
  };
}
