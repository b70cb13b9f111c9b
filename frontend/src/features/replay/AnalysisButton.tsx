import { Trans } from '@lingui/react/macro';
import { useNavigate } from 'react-router';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import styles from './AnalysisButton.module.css';
import type { Replay } from './useReplay';

/** Nothing for a round in play, whose analysis would give its secrets away. */
export function AnalysisButton({ replay }: { replay: Replay }) {
  const { completed, analysis, address } = replay;
  const navigate = useNavigate();
  if (!completed) return null;
  const analysing = analysis !== null;
  return (
    <Button
      size="small"
      className={styles.toggle}
      aria-pressed={analysing}
      onClick={() => void navigate(address({ analysing: !analysing }), { replace: true })}
    >
      <Icon name={analysing ? 'check' : 'chart'} />
      <Trans>Analysis</Trans>
    </Button>
  );
}
