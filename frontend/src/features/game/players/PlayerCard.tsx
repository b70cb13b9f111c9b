import type { User } from '../../../api/types';
import { PlayerName } from '../../../ui/PlayerName';
import { SeatCard, type SeatProps } from './SeatCard';

export function PlayerCard({ user, ...seat }: SeatProps & { user: User }) {
  return (
    <SeatCard {...seat} name={user.username}>
      {/* A card that stands for a reserve takes every tap itself. */}
      <PlayerName user={user} link={!seat.input} />
    </SeatCard>
  );
}
