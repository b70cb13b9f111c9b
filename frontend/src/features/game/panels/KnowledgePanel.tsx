import { Panel } from '../../../ui/Panel';
import { capitalized, formatPoints } from '../../../ui/words';
import { TileIcon } from '../../board/drawing/icons';
import {
  CHARMS,
  charmValue,
  knownPoint,
  voidsRevealedBy,
  whereabouts,
} from '../../board/state/knowledge';
import { TILE_NAMES } from '../../board/state/names';
import { SEATS, type Scene } from '../../board/state/scene';
import { subject, type Party } from '../words/party';
import { describeWhereabouts } from '../words/whereabouts';
import styles from './KnowledgePanel.module.css';

interface Props {
  scene: Scene;
  party: Party;
  /** Whose eyes the scene is seen through, which in a replay need not be the viewer's. */
  seenBy?: Party['you'];
  note?: string;
}

function titleFor(party: Party, seenBy: Party['you']): string {
  if (!seenBy) return 'Where the charms are';
  return seenBy === party.you ? 'What you know' : `What ${party.names[seenBy]} knows`;
}

export function KnowledgePanel({ scene, party, seenBy = party.you, note }: Props) {
  return (
    <Panel
      title={titleFor(party, seenBy)}
      aside={seenBy && <span className={styles.worth}>worth</span>}
    >
      <ul className={styles.facts}>
        {CHARMS.map((charm) => {
          const known = whereabouts(scene.racks, charm);
          return (
            <li key={charm} data-located={knownPoint(known) !== undefined}>
              <TileIcon tile={charm} />
              <span className={styles.fact}>
                <span className="visually-hidden">{capitalized(TILE_NAMES[charm])} </span>
                {describeWhereabouts(known, scene, party)}
              </span>
              {seenBy && (
                <span className={styles.worth}>
                  <span className="visually-hidden">, worth </span>
                  {charmValue(charm, scene.colors[seenBy])}
                </span>
              )}
            </li>
          );
        })}
        {SEATS.map((seat) => {
          const voids = voidsRevealedBy(scene, seat);
          if (voids === 0) return null;
          return (
            <li key={seat}>
              <TileIcon tile="void" />
              <span className={styles.fact}>
                {subject(party, seat)} revealed {voids === 1 ? 'a void' : `${voids} voids`}{' '}
              </span>
              <span className={styles.worth}>{formatPoints(-voids)}</span>
            </li>
          );
        })}
      </ul>
      {note && <p className={styles.note}>{note}</p>}
    </Panel>
  );
}
