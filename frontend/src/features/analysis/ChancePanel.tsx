import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'react-router';
import type { Analysis, Move } from '../../api/types';
import { Panel } from '../../ui/Panel';
import { formatPoints } from '../../ui/words';
import { StoneIcon } from '../board/drawing/icons';
import { SEATS, type Scene } from '../board/state/scene';
import { colorTitle } from '../board/state/words';
import { ChanceGraph, LineSample, TurningPointSign } from './ChanceGraph';
import { formatChance, type TurnAnalysis } from './chances';
import styles from './panels.module.css';
import { describeTurningPoint, type Deal } from './turningPoint';

interface Props {
  analysis: Analysis;
  shown: TurnAnalysis;
  colors: Scene['colors'];
  moves: Move[];
  deal: Deal;
  goTo: (turn: number) => void;
  linkTo: (turn: number) => string;
}

export function ChancePanel({ linkTo, moves, deal, ...graph }: Props) {
  const { analysis, shown, colors } = graph;
  const { turningPoint } = analysis;
  const decisive = turningPoint && moves[turningPoint.turnNumber - 1];
  const after = turningPoint && analysis.turns[turningPoint.turnNumber]?.players;
  return (
    <Panel title={t`Chance of winning by ending now`}>
      <ChanceGraph {...graph} />
      <table className={styles.figures}>
        <thead>
          <tr>
            <td />
            <th scope="col">
              <Trans>Chance</Trans>
            </th>
            <th scope="col">
              <Trans>By tiles alone</Trans>
            </th>
            <th scope="col">
              <Trans>True score</Trans>
            </th>
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => {
            const { winChance, winChanceFromTiles, points } = shown.players[seat];
            return (
              <tr key={seat}>
                <th scope="row">
                  <span className={styles.pictured}>
                    <LineSample color={colors[seat]} />
                    <StoneIcon color={colors[seat]} />
                    {colorTitle(colors[seat])}
                  </span>
                </th>
                <td>
                  <b>{formatChance(winChance)}</b>
                </td>
                <td>{formatChance(winChanceFromTiles)}</td>
                <td>{formatPoints(points)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {turningPoint && (
        <p className={styles.remark}>
          <TurningPointSign />{' '}
          <Link to={linkTo(turningPoint.turnNumber + 1)} replace>
            <Trans>Turning point</Trans>
          </Link>{' '}
          {decisive &&
            after &&
            describeTurningPoint(turningPoint.turnNumber, decisive, deal, {
              player1: after.player1.points,
              player2: after.player2.points,
            })}
        </p>
      )}
    </Panel>
  );
}
