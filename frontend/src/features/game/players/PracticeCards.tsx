import { t } from '@lingui/core/macro';
import type { Seat } from '../../../api/types';
import { SEATS } from '../../board/state/scene';
import type { Play } from '../play/usePlay';
import type { Party } from '../words/party';
import { SeatCard } from './SeatCard';
import { Thinking } from './Thinking';

interface Props {
  party: Party;
  play: Play;
  mover: Seat | null;
}

/** Both players' cards, in a round that is played against no user. */
export function PracticeCards({ party, play, mover }: Props) {
  return SEATS.map((seat) => (
    <SeatCard
      key={seat}
      name={party.names[seat]}
      seat={seat}
      scene={play.scene}
      toMove={seat === mover}
      status={seat === mover && seat !== party.you ? <Thinking /> : t`reserve`}
      input={seat === party.you ? play.input : undefined}
    >
      <b>{party.names[seat]}</b>
    </SeatCard>
  ));
}
