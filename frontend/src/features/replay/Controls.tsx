import type { ComponentProps } from 'react';
import { Button } from '../../ui/Button';
import styles from './Controls.module.css';
import type { Playback } from './usePlayback';

const ICONS = {
  'First turn': 'M6 5v14M18 5l-7 7 7 7',
  'Previous turn': 'M15 5l-7 7 7 7',
  Play: 'M8 5v14l11-7Z',
  Pause: 'M8.5 5v14M15.5 5v14',
  'Next turn': 'M9 5l7 7-7 7',
  'Last turn': 'M18 5v14M6 5l7 7-7 7',
};

function Control({ name, ...rest }: { name: keyof typeof ICONS } & ComponentProps<typeof Button>) {
  return (
    <Button {...rest} className={styles.control} aria-label={name} title={name}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={ICONS[name]} fill={name === 'Play' ? 'currentColor' : 'none'} />
      </svg>
    </Button>
  );
}

export function Controls({ playback }: { playback: Playback }) {
  const { turn, lastTurn, playing, goTo, togglePlay } = playback;
  const atStart = turn === 1;
  const atEnd = turn === lastTurn;
  return (
    <div role="group" aria-label="Playback" className={styles.playback}>
      <div className={styles.buttons}>
        <Control name="First turn" aria-disabled={atStart} onClick={() => goTo(1)} />
        <Control name="Previous turn" aria-disabled={atStart} onClick={() => goTo(turn - 1)} />
        <Control
          name={playing ? 'Pause' : 'Play'}
          variant="primary"
          aria-disabled={atStart && atEnd}
          onClick={togglePlay}
        />
        <Control name="Next turn" aria-disabled={atEnd} onClick={() => goTo(turn + 1)} />
        <Control name="Last turn" aria-disabled={atEnd} onClick={() => goTo(lastTurn)} />
      </div>
      <div className={styles.scrubber}>
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={`${turn - 1} of ${lastTurn - 1} moves played`}
          min={1}
          max={lastTurn}
          value={turn}
          onChange={(event) => goTo(event.target.valueAsNumber)}
        />
        <span aria-hidden>
          {turn - 1} / {lastTurn - 1}
        </span>
      </div>
    </div>
  );
}
