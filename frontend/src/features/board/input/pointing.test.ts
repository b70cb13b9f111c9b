import { describe, expect, it } from 'vitest';
import { exampleScene, type ExampleMove } from '../state/example';
import { pointNamed } from '../state/names';
import type { Target } from '../state/targets';
import { dropOn, pointAt, type Outcome, type Situation } from './pointing';

const OPENING: ExampleMove[] = [
  ['cast', 'A1'],
  ['cast', 'B2'],
  ['cast', 'A2'],
  ['cast', 'B3'],
];

function situation(changes: Partial<Situation> = {}, moves = OPENING): Situation {
  return {
    scene: exampleScene(
      {
        player1: ['void', 'flower', 'void', 'blueSun', 'brownSun'],
        player2: ['void', null, null, null, null],
      },
      moves,
    ),
    seat: 'player1',
    can: ['cast', 'transfer', 'recover', 'reveal', 'swap', 'endRound'],
    blocked: null,
    ...changes,
  };
}

const A1 = pointNamed('A1');
const RESERVE: Target = { kind: 'reserve' };
const NOTHING_SELECTED = { kind: 'select', position: null };
const point = (name: string): Target => ({ kind: 'point', position: pointNamed(name) });
const theirTile = (line: number): Target => ({ kind: 'tile', seat: 'player2', line });
const actionOf = (outcome: Outcome) => (outcome.kind === 'act' ? outcome.action : null);
const reasonOf = (outcome: Outcome) => (outcome.kind === 'explain' ? outcome.reason : null);

describe('with nothing selected', () => {
  it('an empty point casts the next reserve stone', () => {
    expect(actionOf(pointAt(situation(), null, point('C3')))).toEqual({
      type: 'cast',
      stoneId: 'player1-2',
      position: pointNamed('C3'),
    });
  });

  it('an own stone is selected', () => {
    expect(pointAt(situation(), null, point('A1'))).toEqual({ kind: 'select', position: A1 });
  });

  it('a hidden tile is revealed', () => {
    const action = actionOf(pointAt(situation(), null, theirTile(2)));
    expect(action).toMatchObject({ type: 'reveal', targetPlayer: 'player2', sightLineIndex: 2 });
  });

  it.each<[Target, string]>([
    [point('B2'), 'pick one of your own'],
    [theirTile(0), 'already face up'],
    [{ kind: 'tile', seat: 'player1', line: 1 }, 'is yours'],
  ])('%j says why it does nothing', (target, reason) => {
    expect(reasonOf(pointAt(situation(), null, target))).toContain(reason);
  });
});

describe('with a stone selected', () => {
  it.each<[string, Target]>([
    ['transfer', point('E5')],
    ['swap', point('B2')],
    ['recover', RESERVE],
  ])('the next target can %s it', (type, target) => {
    expect(actionOf(pointAt(situation(), A1, target))?.type).toBe(type);
  });

  it('the same stone lets go, and another of one’s own takes over', () => {
    expect(pointAt(situation(), A1, point('A1'))).toEqual(NOTHING_SELECTED);
    expect(pointAt(situation(), A1, point('A2'))).toMatchObject({ position: pointNamed('A2') });
  });

  it('a swap uses the lowest free slot', () => {
    const afterTwo = situation({}, [...OPENING, ['swap', 'A2', 'B3'], ['swap', 'A2', 'B3']]);
    expect(actionOf(pointAt(afterTwo, A1, point('B2')))).toMatchObject({ swapIndex: 2 });
  });
});

describe('what the server does not allow', () => {
  const swaps = (count: number) =>
    Array.from({ length: count }, (): ExampleMove => ['swap', 'A2', 'B3']);

  it('is put down to an empty reserve', () => {
    const spent = situation({ can: ['transfer', 'recover'] }, [...OPENING, ...swaps(12)]);
    expect(reasonOf(pointAt(spent, null, point('C3')))).toContain('reserve, which is empty');
  });

  it('is put down to the swap slots', () => {
    const full = situation({ can: ['cast'] }, [...OPENING, ...swaps(12)]);
    full.scene.boardState.player1Reserve.push('player1-8');
    expect(reasonOf(pointAt(full, A1, point('B2')))).toContain('Every swap slot');
  });

  it('includes selecting, out of turn', () => {
    const waiting = situation({ blocked: 'Not now.' });
    expect(reasonOf(pointAt(waiting, null, point('A1')))).toBe('Not now.');
  });
});

describe('a dropped stone', () => {
  it('from the reserve casts or reveals', () => {
    expect(actionOf(dropOn(situation(), null, point('C3')))?.type).toBe('cast');
    expect(actionOf(dropOn(situation(), null, theirTile(1)))?.type).toBe('reveal');
  });

  it('from the board cannot pay for a reveal', () => {
    expect(reasonOf(dropOn(situation(), A1, theirTile(1)))).toContain('from your reserve');
  });

  it('goes back from off the board, or from a stone of its own side', () => {
    expect(dropOn(situation(), A1, undefined)).toEqual(NOTHING_SELECTED);
    expect(dropOn(situation(), A1, point('A2'))).toEqual(NOTHING_SELECTED);
  });

  it('is selected if it never left its point', () => {
    expect(dropOn(situation(), A1, point('A1'))).toEqual({ kind: 'select', position: A1 });
  });
});
