import { describe, expect, it } from 'vitest';
import type { Tile } from '../../../api/types';
import { brokenSeals } from './brokenSeals';
import { findSeals, MOST_SAVED_ROUNDS, saveSeals } from './savedSeals';

function shelfHolding(text: string | null = null) {
  return {
    getItem: () => text,
    setItem: (_key: string, value: string) => {
      text = value;
    },
  };
}

function roundSealed(hash: string, roundNumber = 1) {
  const seal = { hash, salt: null };
  return {
    roundNumber,
    turnNumber: 1,
    status: 'active' as const,
    seals: { player1: seal, player2: seal },
  };
}

describe('saved seals', () => {
  it('are the first that were seen', () => {
    const shelf = shelfHolding();
    saveSeals('game', roundSealed('first'), shelf);
    saveSeals('game', roundSealed('second'), shelf);
    expect(findSeals('game', 1, shelf)?.player2).toBe('first');
  });

  it('are not taken from a round that is already over', () => {
    const shelf = shelfHolding();
    saveSeals('game', { ...roundSealed('late'), status: 'completed' }, shelf);
    expect(findSeals('game', 1, shelf)).toBeUndefined();
  });

  it('make way for newer ones', () => {
    const shelf = shelfHolding();
    for (let n = 1; n <= MOST_SAVED_ROUNDS + 1; n++)
      saveSeals('game', roundSealed('hash', n), shelf);
    expect(findSeals('game', 1, shelf)).toBeUndefined();
    expect(findSeals('game', 2, shelf)).toBeDefined();
  });

  it.each(['{', '7', '[null]'])('start afresh over storage that holds %s', (rubbish) => {
    const shelf = shelfHolding(rubbish);
    saveSeals('game', roundSealed('hash'), shelf);
    expect(findSeals('game', 1, shelf)).toBeDefined();
  });
});

describe('the check', () => {
  // printf '00ff:void,flower,void,blueSun,brownSun' | sha256sum
  const hash = '5d13eb24cbb62820229d9d822ec55ffa76c91d6f4ea9cb2fc4a3f806c7aae40e';
  const rack: Tile[] = ['void', 'flower', 'void', 'blueSun', 'brownSun'];
  const seal = { hash, salt: '00ff' };
  const round = {
    seals: { player1: seal, player2: seal },
    player1SightTiles: rack,
    player2SightTiles: rack,
  };

  it('passes the racks that were sealed', () => {
    expect(brokenSeals(round, { player1: hash, player2: hash })).toEqual([]);
  });

  it('catches a rack that was rearranged', () => {
    const changed = { ...round, player2SightTiles: rack.toReversed() };
    expect(brokenSeals(changed, { player1: hash, player2: hash })).toEqual(['player2']);
  });

  it('trusts the saved hash over the one that the server shows now', () => {
    expect(brokenSeals(round, { player1: 'another', player2: hash })).toEqual(['player1']);
  });
});
