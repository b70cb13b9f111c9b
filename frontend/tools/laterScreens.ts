import type { Plugin } from 'vite';

/** The features that the start page never shows. Their text is in a catalogue that it need not fetch. */
export const LATER_FOLDERS = [
  'analysis',
  'chat',
  'game',
  'host',
  'join',
  'mail',
  'profile',
  'puzzles',
  'replay',
  'rules',
  'settings',
  'sharedReplay',
  'shares',
  'strategy',
  'tournaments',
  'tutorial',
].map((feature) => `src/features/${feature}/`);

/** Fails the build if the first script holds code of theirs, which would run without its text. */
export function laterScreens(): Plugin {
  return {
    name: 'later-screens',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.isEntry) continue;
        const early = file.moduleIds.find((id) => LATER_FOLDERS.some((one) => id.includes(one)));
        if (early) this.error(`The start page imports ${early}: take it out of LATER_FOLDERS`);
      }
    },
  };
}
