import { targetSpot, translate } from '../board/drawing/geometry';
import type { Scene } from '../board/state/scene';
import { boardTargets, targetId } from '../board/state/targets';
import styles from './TargetMarks.module.css';

const RADII = { point: 32, tile: 42 };

/** Rings around what the learner should pick. A child of `Board`. */
export function TargetMarks({ scene, ids }: { scene: Scene; ids: string[] }) {
  return boardTargets(scene)
    .filter((target) => ids.includes(targetId(target)))
    .map((target) => (
      <g key={targetId(target)} transform={translate(targetSpot(target))}>
        <circle r={RADII[target.kind]} className={styles.ring} data-marked={targetId(target)} />
      </g>
    ));
}
