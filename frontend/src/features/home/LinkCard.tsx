import { Link } from 'react-router';
import { Icon } from '../../ui/Icon';
import { TileIcon } from '../board/drawing/icons';
import styles from './LinkCard.module.css';

interface Props {
  to: string;
  tile: 'flower' | 'blueSun';
  title: string;
  detail: string;
}

/** A small way to something other than a game, tinted like its tile. */
export function LinkCard({ to, tile, title, detail }: Props) {
  return (
    <Link to={to} className={styles.card} data-tile-shown={tile}>
      <TileIcon tile={tile} className={styles.tile} />
      <span>
        <strong>{title}</strong> <small>{detail}</small>
      </span>
      <Icon name="arrow" />
    </Link>
  );
}
