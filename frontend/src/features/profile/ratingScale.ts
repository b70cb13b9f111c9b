const STEPS = [10, 25, 50, 100, 250];
const WIDEST_STEP = 500;
const MOST_STEPS = 3;

/** Round numbers, evenly spaced, from below the lowest rating to above the highest. */
export function ratingTicks(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => high - low <= size * MOST_STEPS) ?? WIDEST_STEP;
  const first = Math.ceil(low / step) - 1;
  const last = Math.floor(high / step) + 1;
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}
