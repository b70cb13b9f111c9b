import { useQuery } from '@tanstack/react-query';
import type { Analysis } from '../../api/types';

/** Where a round's analysis comes from: its game, or a share of it. */
export interface AnalysisSource {
  key: readonly (string | number)[];
  load: () => Promise<Analysis>;
}

/** Asks only once it is wanted, since the server limits how often it will think. */
export function useAnalysis({ key, load }: AnalysisSource, wanted: boolean) {
  return useQuery({
    queryKey: ['analysis', ...key],
    queryFn: load,
    enabled: wanted,
    staleTime: Infinity,
  });
}
