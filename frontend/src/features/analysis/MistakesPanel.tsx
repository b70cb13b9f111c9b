import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { otherSeat } from '../../api/seats';
import type { Analysis, Mistake } from '../../api/types';
import type { ScoringTable } from '../../api/variants';
import { Panel } from '../../ui/Panel';
import { StoneIcon } from '../board/drawing/icons';
import type { Scene } from '../board/state/scene';
import { weakensHard } from '../computer/weakness';
import { playerLabel, type Party } from '../game/words/party';
import { MistakeLink } from './MistakeLink';
import styles from './Mistakes.module.css';

/** The server reviews no later move. */
const LAST_JUDGED = 60;

interface Props {
  analysis: Analysis;
  /** The turn on the board. */
  turn: number;
  colors: Scene['colors'];
  scoring: ScoringTable;
  party: Party;
  linkTo: (mistake: Mistake) => string;
}

/** Each player's costliest moves, the viewer's first. */
export function MistakesPanel({ analysis, turn, colors, scoring, party, linkTo }: Props) {
  const { mistakes, turns } = analysis;
  const movesMade = turns.length - 1;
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
                    <Trans>None, on what you could know.</Trans>
                  ) : (
                    <Trans>None, on what they could know.</Trans>
                  ))}
              </dd>
            </div>
          );
        })}
      </dl>
      {movesMade > LAST_JUDGED && (
        <small className={styles.limit}>{t`Only the first ${LAST_JUDGED} moves are judged.`}</small>
      )}
      {weakensHard(scoring) && (
        <small
          className={styles.limit}
        >{t`The computer plays less well with these points, so take its verdicts lightly.`}</small>
      )}
    </Panel>
  );
}
