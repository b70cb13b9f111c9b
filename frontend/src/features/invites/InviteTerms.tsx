import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { formatPace, formatWinCondition } from '../../api/format';
import type { Color, Invite } from '../../api/types';
import { joinSentences } from '../../ui/words';
import { StoneIcon } from '../board/drawing/icons';
import { useDescription } from '../variants/useDescription';
import { describeLead } from '../variants/words';
import styles from './InviteTerms.module.css';

interface Props {
  settings: Pick<
    Invite,
    'timeControl' | 'daysPerMove' | 'winCondition' | 'rated' | 'unlisted' | 'gameSettings'
  >;
  yourColor: Color;
}

export function InviteTerms({ settings, yourColor }: Props) {
  const unusual = joinSentences([
    useDescription(settings.gameSettings),
    describeLead(settings.winCondition),
  ]);
  return (
    <dl className={styles.terms}>
      <div>
        <dt>
          <Trans>You play</Trans>
        </dt>
        <dd>
          <StoneIcon color={yourColor} large /> {yourColor === 'blue' ? t`Blue` : t`Brown`}
        </dd>
      </div>
      <div>
        <dt>
          <Trans>Length</Trans>
        </dt>
        <dd>{formatWinCondition(settings.winCondition)}</dd>
      </div>
      <div>
        <dt>
          <Trans>Clock</Trans>
        </dt>
        <dd>{formatPace(settings)}</dd>
      </div>
      <div>
        <dt>
          <Trans>Rating</Trans>
        </dt>
        <dd>{settings.rated ? t`Rated` : t`Casual`}</dd>
      </div>
      <div>
        <dt>
          <Trans>Visibility</Trans>
        </dt>
        <dd>{settings.unlisted ? t`Unlisted` : t`Public`}</dd>
      </div>
      {unusual && (
        <div className={styles.unusual}>
          <dt>
            <Trans>What differs</Trans>
          </dt>
          <dd>{unusual}</dd>
        </div>
      )}
    </dl>
  );
}
