import { t } from '@lingui/core/macro';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router';
import type { Site } from '../../api/types';
import { formatPoints } from '../../ui/words';
import { Board } from '../board/Board';
import { ScoreTags } from '../game/scoring/ScoreTags';
import { SCORING_TABLES } from '../invites/variantForm';
import { formatSize } from '../variants/words';
import { LeadPicture } from './LeadPicture';
import { PictureCard } from './PictureCard';
import { FINAL_SCORING, LARGE_BOARD, PICTURES, POOL_SCORING, RANDOM_POOL } from './pictures';
import styles from './RulesPage.module.css';

function variants({ standardGame, extraPoints }: Site) {
  const standardSize = formatSize(standardGame.boardSize);
  const harsh = { ...standardGame.scoring, ...SCORING_TABLES.harsh };
  const otherSun = formatPoints(harsh.otherSun);
  const { moon } = extraPoints;
  const thorn = -extraPoints.thorn;
  return [
    {
      name: t`Board size`,
      rule: t`Play on 4 to 7 lines a side, instead of ${standardSize}. A rack has a tile for each line: the three charms, and voids for the rest. You still have eight stones each, so the smallest board can fill up.`,
      picture: <Board scene={LARGE_BOARD} />,
      caption: t`On the largest board, each charm has seven points to hide on.`,
    },
    {
      name: t`Random pool`,
      rule: t`In each round a moon and a thorn may take the place of voids. Both racks hold the same tiles, and you both see which. They are found like any charm: the moon earns ${moon} points, and the thorn costs ${thorn}.`,
      picture: (
        <Board scene={RANDOM_POOL}>
          <ScoreTags
            scoring={POOL_SCORING}
            scene={RANDOM_POOL}
            values={{ ...standardGame.scoring, ...extraPoints }}
          />
        </Board>
      ),
      caption: t`Blue swaps onto the moon on A5, and leaves brown on the thorn on C2.`,
    },
    {
      name: t`Other scoring`,
      rule: t`Pick a named table, or set your own points for each sun, the flower and a revealed void. Any of them may be negative, which makes a charm something to keep off.`,
      picture: (
        <Board scene={PICTURES.end}>
          <ScoreTags scoring={FINAL_SCORING} scene={PICTURES.end} values={harsh} />
        </Board>
      ),
      caption: t`With the Harsh table, the blue sun is worth ${otherSun} to brown.`,
    },
    {
      name: t`Playing to a lead`,
      rule: t`Play until one of you is 2 to 5 rounds ahead, however many rounds that takes. A lead of three is the rulebook’s standard match.`,
      picture: <LeadPicture />,
      caption: t`Brown wins the first round and the fourth. Blue is three ahead after the seventh, and wins 5 to 2.`,
    },
  ];
}

export function Variants({ site }: { site: Site }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { hash } = useLocation();
  // The heading is drawn after the page loads, too late for the browser to scroll to it.
  useEffect(() => {
    if (hash === '#variants') heading.current?.scrollIntoView();
  }, [hash]);

  return (
    <>
      <h2 id="variants" ref={heading}>{t`Variants`}</h2>
      <p className={styles.prose}>
        {t`Choose them under “More options” when you set up a game, and a lead under “Length”. With another board, scoring or pool a game is never rated.`}
      </p>
      <div className={styles.variants}>
        {variants(site).map(({ name, rule, picture, caption }) => (
          <PictureCard key={name} name={name} picture={picture} caption={caption}>
            {rule}
          </PictureCard>
        ))}
      </div>
    </>
  );
}
