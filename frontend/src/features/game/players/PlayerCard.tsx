import { markedName } from '../../../api/format';
import type { User } from '../../../api/types';
import { PlayerName } from '../../../ui/PlayerName';
import { SeatCard, type SeatProps } from './SeatCard';

export function PlayerCard({ user, ...seat }: SeatProps & { user: User }) {
  return (
    <SeatCard {...seat} name={markedName(user)}>
      {/* No link on the viewer's own card, where any tap picks their reserve. */}
      <PlayerName user={user} link={!seat.input} />
    </SeatCard>
  );
}
