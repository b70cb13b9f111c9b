import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { otherSeat } from '../../api/seats';
import type { Seat } from '../../api/types';
import { Panel } from '../../ui/Panel';
import { TileIcon } from '../board/drawing/icons';
import type { Scene } from '../board/state/scene';
import { colorName, tileTitle } from '../board/state/words';
import { charmsOf, type Outlook } from './chances';
import styles from './panels.module.css';
import { describeCandidate, describeEither, describeHunch } from './words';

interface Props {
  outlook: Outlook;
  seat: Seat;
  colors: Scene['colors'];
}

/** The heat map in words. Its column headings are the board's legend. */
export function OutlookPanel({ outlook, seat, colors }: Props) {
  const player = colorName(colors[seat]);
  const opponent = colorName(colors[otherSeat(seat)]);
  return (
    <Panel title={t`What ${player} could tell`}>
      <table className={styles.outlook}>
        <thead>
          <tr>
            <td />
            <th scope="col">
              <span className={styles.outline} /> <Trans>Certain, by the tiles</Trans>
            </th>
            <th scope="col">
              <span className={styles.shade} /> <Trans>Hinted by {opponent}’s play</Trans>
            </th>
          </tr>
        </thead>
        <tbody>
          {charmsOf(outlook).map(({ charm, candidates }) => {
            const located = candidates.length === 1;
            const points = describeEither(candidates);
            return (
              <tr key={charm}>
                <th scope="row">
                  <TileIcon tile={charm} />
                  <span className="visually-hidden">{tileTitle(charm)}</span>
                </th>
                <td>
                  {located ? (
                    <b>
                      <Trans>on {points}</Trans>
                    </b>
                  ) : (
                    points
                  )}
                </td>
                <td>
                  <span aria-hidden={!located}>{describeHunch(candidates)}</span>
                  {!located && (
                    <span className="visually-hidden">
                      {candidates.map(describeCandidate).join(', ')}
                    </span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Panel>
  );
}
