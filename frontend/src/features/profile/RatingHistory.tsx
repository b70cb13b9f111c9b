import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client';
import { Pending } from '../../ui/Pending';
import { NoRows } from '../../ui/Rows';
import { RatingChart } from './RatingChart';

const LATEST_GAMES = 200;

export function RatingHistory({ username }: { username: string }) {
  const params = { path: { username }, query: { limit: LATEST_GAMES } };
  const { data, error, refetch } = useQuery({
    queryKey: ['ratings', username],
    queryFn: () => unwrap(api.GET('/users/{username}/ratings', { params })),
  });

  if (data?.items.length === 0)
    return (
      <NoRows>
        <Trans>No rated games yet.</Trans>
      </NoRows>
    );
  if (data) return <RatingChart ratings={data.items.toReversed()} />;
  return <Pending error={error} onRetry={refetch} />;
}
