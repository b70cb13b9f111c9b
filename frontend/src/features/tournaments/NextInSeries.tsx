import { t } from '@lingui/core/macro';
import { tournamentPath } from '../../api/games';
import type { Tournament } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';

interface Props {
  tournament: Tournament;
  variant?: 'primary';
}

export function NextInSeries({ tournament: { nextId }, variant }: Props) {
  if (!nextId) return null;
  return (
    <ButtonLink variant={variant} to={tournamentPath(nextId)}>
      {t`The next in the series`} <Icon name="arrow" />
    </ButtonLink>
  );
}
