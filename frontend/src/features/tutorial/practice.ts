import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import type { ActionRequest } from '../../api/types';
import { RACKS } from './lessons';

export type Practice = Awaited<ReturnType<typeof fetchPractice>>;

async function fetchPractice(actions: ActionRequest[]) {
  const body = { ...RACKS, player1Color: 'blue' as const, actions };
  const { round, ...play } = await unwrap(api.POST('/practice', { body }));
  if (!round) throw new Error('A practice game came without its round');
  return { ...play, round };
}

/** The tutorial's round after these actions, by the server's rules. */
export function practiceQuery(actions: ActionRequest[]) {
  return queryOptions({
    queryKey: ['practice', actions],
    queryFn: () => fetchPractice(actions),
    staleTime: Infinity,
  });
}
