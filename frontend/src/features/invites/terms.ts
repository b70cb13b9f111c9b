import type { TimeControl } from '../../api/types';
import type { Recallable } from '../../ui/formMemory';
import { NO_VARIANT, VARIANT_OPTIONS, type VariantForm } from './variantForm';

/** What an invite and a search both ask: chosen options, and typed text not yet checked. */
export interface TermsForm extends VariantForm {
  clock: keyof typeof CLOCK_PRESETS | 'untimed' | 'slow' | 'custom';
  startingSeconds: string;
  incrementSeconds: string;
  betweenRoundSeconds: string;
  length: (typeof PRESET_LENGTHS)[number] | 'openEnded' | 'custom';
  /** For a custom length: the lead that wins, if it is not a number of rounds that does. */
  lead: (typeof LEADS)[number] | 'none';
  targetWins: string;
  range: 'any' | 'custom';
  minRating: string;
  maxRating: string;
}

export const CLOCK_PRESETS = {
  '1 + 2': { startingSeconds: 60, incrementSeconds: 2, betweenRoundSeconds: 30 },
  '3 + 5': { startingSeconds: 180, incrementSeconds: 5, betweenRoundSeconds: 30 },
  '5 + 10': { startingSeconds: 300, incrementSeconds: 10, betweenRoundSeconds: 30 },
  '10 + 15': { startingSeconds: 600, incrementSeconds: 15, betweenRoundSeconds: 60 },
} satisfies Record<string, TimeControl>;

export const PRESET_CLOCKS = Object.keys(CLOCK_PRESETS) as (keyof typeof CLOCK_PRESETS)[];
/** Between friends, a slow game takes the place of the fastest clock. */
export const FASTEST_CLOCK = '1 + 2';
export const PRESET_LENGTHS = ['1', '2', '3', '5'] as const;
export const LEADS = ['2', '3', '4', '5'] as const;

export const DEFAULT_TERMS: TermsForm = {
  ...NO_VARIANT,
  clock: 'untimed',
  startingSeconds: '5:00',
  incrementSeconds: '5',
  betweenRoundSeconds: '30',
  length: '3',
  lead: 'none',
  targetWins: '7',
  range: 'any',
  minRating: '1300',
  maxRating: '1700',
};

export const TERMS_OPTIONS: Recallable<TermsForm> = {
  ...VARIANT_OPTIONS,
  clock: ['untimed', ...PRESET_CLOCKS, 'custom'],
  startingSeconds: 'text',
  incrementSeconds: 'text',
  betweenRoundSeconds: 'text',
  length: [...PRESET_LENGTHS, 'openEnded', 'custom'],
  lead: LEADS,
  targetWins: 'text',
  range: ['any', 'custom'],
  minRating: 'text',
  maxRating: 'text',
};
