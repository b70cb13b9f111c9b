import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { otherSeat } from '../../api/seats';
import type { Mistake } from '../../api/types';
import { Panel } from '../../ui/Panel';
import { StoneIcon } from '../board/drawing/icons';
import type { Scene } from '../board/state/scene';
import { playerLabel, type Party } from '../game/words/party';
import { MistakeLink } from './MistakeLink';
import styles from './Mistakes.module.css';

interface Props {
  mistakes: Mistake[];
  /** The turn on the board. */
  turn: number;
  colors: Scene['colors'];
  party: Party;
  linkTo: (mistake: Mistake) => string;
}

/** Each player's costliest moves, the viewer's first. */
export function MistakesPanel({ mistakes, turn, colors, party, linkTo }: Props) {
  const first = party.you ?? 'player1';
  return (
    <Panel title={t`Costliest moves`}>
      <dl className={styles.players}>
        {[first, otherSeat(first)].map((seat) => {
          const made = mistakes.filter(({ player }) => player === seat);
          return (
            <div key={seat}>
              <dt>
                <StoneIcon color={colors[seat]} />
                <span className="visually-hidden">{playerLabel(party, seat)}</span>
              </dt>
              <dd>
                {made.map((mistake) => (
                  <MistakeLink
                    key={mistake.turnNumber}
                    mistake={mistake}
                    to={linkTo(mistake)}
                    current={mistake.turnNumber === turn}
                  />
                ))}
                {made.length === 0 &&
                  (seat === party.you ? (
                    <Trans>None. You played well on what you could know.</Trans>
                  ) : (
                    <Trans>None, on what they could know.</Trans>
                  ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </Panel>
  );
}
