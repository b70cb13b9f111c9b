import { formatTimeControl, formatWinCondition } from '../../api/format';
import type { Color, Invite } from '../../api/types';
import { capitalized } from '../../ui/words';
import { StoneIcon } from '../board/drawing/icons';
import styles from './InviteTerms.module.css';

interface Props {
  settings: Pick<Invite, 'timeControl' | 'winCondition' | 'rated' | 'unlisted'>;
  yourColor: Color;
}

export function InviteTerms({ settings, yourColor }: Props) {
  return (
    <dl className={styles.terms}>
      <div>
        <dt>You play</dt>
        <dd>
          <StoneIcon color={yourColor} large /> {capitalized(yourColor)}
        </dd>
      </div>
      <div>
        <dt>Length</dt>
        <dd>{formatWinCondition(settings.winCondition)}</dd>
      </div>
      <div>
        <dt>Clock</dt>
        <dd>{formatTimeControl(settings.timeControl)}</dd>
      </div>
      <div>
        <dt>Rating</dt>
        <dd>{settings.rated ? 'Rated' : 'Casual'}</dd>
      </div>
      <div>
        <dt>Visibility</dt>
        <dd>{settings.unlisted ? 'Unlisted' : 'Public'}</dd>
      </div>
    </dl>
  );
}
