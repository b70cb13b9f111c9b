import type { ComputerLevel } from '../../api/types';

export const LEVELS = [
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
] as const satisfies { value: ComputerLevel; label: string }[];

export function levelAfter(level: ComputerLevel): ComputerLevel | undefined {
  return LEVELS[LEVELS.findIndex(({ value }) => value === level) + 1]?.value;
}
