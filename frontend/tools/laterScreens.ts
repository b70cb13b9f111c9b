import type { Plugin } from 'vite';

/** The features that the start page never shows. */
const LATER_FOLDERS = [
  'analysis',
  'chat',
  'game',
  'host',
  'join',
  'leaderboard',
  'mail',
  'profile',
  'puzzles',
  'replay',
  'rules',
  'settings',
  'sharedReplay',
  'shares',
  'strategy',
  'tictactoe',
  'tournaments',
  'tutorial',
  'watch',
].map((feature) => `src/features/${feature}/`);

/** Their text is in a catalogue that the start page need not fetch. */
export const LATER_SOURCES = [...LATER_FOLDERS, 'src/api/refusals.ts'];

/** Fails the build if the first script holds code of theirs, which would run without its text. */
export function laterScreens(): Plugin {
  return {
    name: 'later-screens',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.isEntry) continue;
        const early = file.moduleIds.find((id) => LATER_SOURCES.some((one) => id.includes(one)));
        if (early) this.error(`The start page imports ${early}: take it out of LATER_FOLDERS`);
      }
    },
  };
}
