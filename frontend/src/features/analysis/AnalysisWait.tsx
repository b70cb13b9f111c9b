import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { Pulse } from '../../ui/Loading';
import { Panel } from '../../ui/Panel';
import styles from './panels.module.css';

/** Stands in for an analysis that is on its way, or that did not come. */
export function AnalysisWait({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return (
    <Panel title="Analysis">
      {error ? (
        <div className={styles.wait}>
          <InlineError error={error} />
          <Button size="small" onClick={onRetry}>
            Try again
          </Button>
        </div>
      ) : (
        <div className={styles.wait} role="status">
          <Pulse />
          The computer is going through the round…
        </div>
      )}
    </Panel>
  );
}
