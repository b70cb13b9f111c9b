import { otherSeat } from '../../api/seats';
import type { Seat } from '../../api/types';
import { Panel } from '../../ui/Panel';
import { capitalized } from '../../ui/words';
import { TileIcon } from '../board/drawing/icons';
import { CHARMS } from '../board/state/knowledge';
import { TILE_NAMES } from '../board/state/names';
import type { Scene } from '../board/state/scene';
import { candidatesOf, type Outlook } from './chances';
import styles from './panels.module.css';
import { describeCandidate, describeEither, describeHunch } from './words';

interface Props {
  outlook: Outlook;
  seat: Seat;
  colors: Scene['colors'];
}

/** The heat map in words. Its column headings are the board's legend. */
export function OutlookPanel({ outlook, seat, colors }: Props) {
  return (
    <Panel title={`What ${colors[seat]} could tell`}>
      <table className={styles.outlook}>
        <thead>
          <tr>
            <td />
            <th scope="col">
              <span className={styles.outline} /> Certain, by the tiles
            </th>
            <th scope="col">
              <span className={styles.shade} /> Hinted by {colors[otherSeat(seat)]}’s play
            </th>
          </tr>
        </thead>
        <tbody>
          {CHARMS.map((charm) => {
            const candidates = candidatesOf(outlook.charms[charm]);
            const located = candidates.length === 1;
            const places = describeEither(candidates);
            return (
              <tr key={charm}>
                <th scope="row">
                  <TileIcon tile={charm} />
                  <span className="visually-hidden">{capitalized(TILE_NAMES[charm])}</span>
                </th>
                <td>{located ? <b>on {places}</b> : places}</td>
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
