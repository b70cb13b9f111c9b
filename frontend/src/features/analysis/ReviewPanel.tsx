import { t } from '@lingui/core/macro';
import type { Move, Review } from '../../api/types';
import { Panel } from '../../ui/Panel';
import type { Scene } from '../board/state/scene';
import { colorName } from '../board/state/words';
import { describeMove } from '../game/words/moves';
import type { Party } from '../game/words/party';
import { MistakeSign } from './MistakeLink';
import styles from './panels.module.css';
import { describeCost, describeGoodMoves } from './words';

interface Props {
  review: Review;
  played: Move;
  /** Whether it is one of the costliest moves. */
  marked: boolean;
  scene: Scene;
  party: Party;
}

/** The verdict on the move that was made from the position on the board. */
export function ReviewPanel({ review, played, marked, scene, party }: Props) {
  const player = colorName(scene.colors[played.player]);
  const verdict = review.isGood ? t`Good` : t`Not the best`;
  return (
    <Panel
      title={t`What was played here`}
      className={styles.review}
      aside={
        <b className={styles.pictured}>
          {marked && <MistakeSign />}
          {marked ? t`Costly` : verdict}
        </b>
      }
    >
      <p>
        {describeMove(played, scene.racks, party)} {describeCost(review)}{' '}
        <b>{describeGoodMoves(review, played.player)}</b>
      </p>
      <small>
        {played.player === party.you
          ? t`Judged only by what you could know.`
          : t`Judged only by what ${player} could know.`}
      </small>
    </Panel>
  );
}
