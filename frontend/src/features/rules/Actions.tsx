import { t } from '@lingui/core/macro';
import { Board } from '../board/Board';
import { PictureCard } from './PictureCard';
import { PICTURES } from './pictures';
import styles from './RulesPage.module.css';

const actions = () => [
  {
    name: t`Cast`,
    rule: t`Put a stone from your reserve on any empty point.`,
    how: t`Pick the point.`,
    scene: PICTURES.cast,
    caption: t`Blue casts on B2, guessing that the flower is there.`,
  },
  {
    name: t`Reveal`,
    rule: t`Give up a reserve stone to turn one of your opponent’s tiles face up. A void counts against you.`,
    how: t`Pick the hidden tile.`,
    scene: PICTURES.reveal,
    caption: t`Blue has revealed a void on line 2, then the flower on line 4. So it lies on B4.`,
  },
  {
    name: t`Transfer`,
    rule: t`Move one of your stones to any empty point, however far.`,
    how: t`Pick your stone, then the point.`,
    scene: PICTURES.transfer,
    caption: t`Brown got to B4 first. Blue moves from B2 to D3.`,
  },
  {
    name: t`Recover`,
    rule: t`Take one of your stones off the board and back into your reserve.`,
    how: t`Pick your stone, then your reserve.`,
    scene: PICTURES.recover,
    caption: t`Brown takes back the stone on C3.`,
  },
  {
    name: t`Swap`,
    rule: t`Give up a reserve stone to make one of your stones trade places with one of theirs. A round has twelve swaps between the two of you.`,
    how: t`Pick your stone, then theirs.`,
    scene: PICTURES.swap,
    caption: t`Blue swaps D3 with B4, and holds the flower.`,
  },
  {
    name: t`End the round`,
    rule: t`Turn over both racks and score the board as it stands. If the points are level, you lose.`,
    how: t`Press End the round.`,
    scene: PICTURES.end,
    caption: t`Brown ends the round, and all three charms come to light.`,
  },
];

export function Actions() {
  return (
    <div className={styles.actions}>
      {actions().map(({ name, rule, how, scene, caption }) => (
        <PictureCard key={name} name={name} picture={<Board scene={scene} />} caption={caption}>
          {rule} <em>{how}</em>
        </PictureCard>
      ))}
    </div>
  );
}
