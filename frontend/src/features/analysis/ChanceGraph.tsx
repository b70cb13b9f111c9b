import { t } from '@lingui/core/macro';
import type { PointerEvent } from 'react';
import type { Analysis, Seat } from '../../api/types';
import { StoneIcon } from '../board/drawing/icons';
import { SEATS, type Scene } from '../board/state/scene';
import { colorName } from '../board/state/words';
import styles from './ChanceGraph.module.css';
import { formatChance, type TurnAnalysis } from './chances';
import { MistakeSign } from './MistakeLink';

interface Props {
  analysis: Analysis;
  shown: TurnAnalysis;
  colors: Scene['colors'];
  goTo: (turn: number) => void;
}

/** Each player's chance over the round. Pointing at it goes to a turn, and so does its slider. */
export function ChanceGraph({ analysis, shown, colors, goTo }: Props) {
  const { turns, turningPoint, mistakes } = analysis;
  const steps = Math.max(turns.length - 1, 1);
  const xOf = (turnNumber: number) => (100 * (turnNumber - 1)) / steps;
  const yOf = (turn: TurnAnalysis, seat: Seat) => 100 * (1 - turn.players[seat].winChance);
  const move = shown.turnNumber - 1;
  const chances = SEATS.map(
    (seat) => `${colorName(colors[seat])} ${formatChance(shown.players[seat].winChance)}`,
  ).join(', ');

  function goToPointer({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    goTo(1 + Math.round((steps * (clientX - left)) / width));
  }

  return (
    <div className={styles.graph}>
      <div className={styles.axis} aria-hidden>
        <span>{formatChance(1)}</span>
        <span>{formatChance(0.5)}</span>
        <span>{formatChance(0)}</span>
      </div>
      <div
        className={styles.plot}
        data-graph
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          // A finger may be starting to scroll the page, so it chooses only as it slides or lifts.
          if (event.pointerType === 'mouse') goToPointer(event);
        }}
        onPointerMove={(event) => {
          if (event.currentTarget.hasPointerCapture(event.pointerId)) goToPointer(event);
        }}
        onPointerUp={goToPointer}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.lines} aria-hidden>
          <path d="M0 0H100M0 50H100M0 100H100" className={styles.grid} />
          <path d={`M${xOf(shown.turnNumber)} 0V100`} className={styles.cursor} />
          {SEATS.map((seat) => (
            <polyline
              key={seat}
              points={turns.map((turn) => `${xOf(turn.turnNumber)},${yOf(turn, seat)}`).join(' ')}
              className={styles[colors[seat]]}
            />
          ))}
        </svg>
        {turningPoint && (
          <span
            className={styles.turningPoint}
            style={{ left: `${xOf(turningPoint.turnNumber + 1)}%` }}
          >
            <TurningPointSign />
          </span>
        )}
        {mistakes.map(({ turnNumber }) => (
          <span
            key={turnNumber}
            className={styles.mistake}
            style={{ left: `${xOf(turnNumber)}%` }}
            data-mistake={turnNumber}
          >
            <MistakeSign />
          </span>
        ))}
        {SEATS.map((seat) => (
          <span
            key={seat}
            className={styles.stone}
            style={{ left: `${xOf(shown.turnNumber)}%`, top: `${yOf(shown, seat)}%` }}
          >
            <StoneIcon color={colors[seat]} />
          </span>
        ))}
        <input
          type="range"
          className="visually-hidden"
          aria-label={t`Chances over the round`}
          aria-valuetext={t`Move ${move}: ${chances}`}
          min={1}
          max={turns.length}
          value={shown.turnNumber}
          onChange={(event) => goTo(event.target.valueAsNumber)}
        />
      </div>
    </div>
  );
}

export function TurningPointSign() {
  return (
    <svg viewBox="0 0 12 10" className={styles.sign} aria-hidden>
      <path d="M6 0l6 10H0z" />
    </svg>
  );
}

/** A piece of one player's line, for a legend. */
export function LineSample({ color }: { color: Scene['colors'][Seat] }) {
  return (
    <svg viewBox="0 0 20 4" className={styles.sample} aria-hidden>
      <path d="M0 2H20" className={styles[color]} />
    </svg>
  );
}
