import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import type { GameSettings, Tile } from '../../../api/types';
import { Panel } from '../../../ui/Panel';
import { formatList } from '../../../ui/words';
import { TileIcon } from '../../board/drawing/icons';
import { tileName } from '../../board/state/words';
import { useDescription } from '../../variants/useDescription';
import note from './NotePanel.module.css';
import styles from './VariantPanel.module.css';

function Pool({ tiles }: { tiles: readonly Tile[] }) {
  const names = formatList(tiles.map(tileName), 'conjunction');
  return (
    <p className={styles.pool}>
      <Trans>In each rack this round</Trans>
      <span role="img" aria-label={names} title={names}>
        {tiles.map((tile, place) => (
          <TileIcon key={place} tile={tile} />
        ))}
      </span>
    </p>
  );
}

interface Props {
  settings: GameSettings;
  tiles: readonly Tile[];
}

/** What differs from the standard game, beside the board. Nothing if nothing does. */
export function VariantPanel({ settings, tiles }: Props) {
  const description = useDescription(settings);
  if (!description) return null;
  return (
    <Panel
      title={t`Variant`}
      className={note.panel}
      aside={<Link to="/rules#variants">{t`How variants work`}</Link>}
    >
      <p>{description}</p>
      {settings.tilePool === 'random' && <Pool tiles={tiles} />}
    </Panel>
  );
}
