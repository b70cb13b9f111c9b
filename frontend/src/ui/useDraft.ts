import { useSession } from '../api/session';
import { createStore, useStore } from '../api/store';

const drafts = createStore<Record<string, string | undefined>>({});

/** Text that outlives its field until it is discarded, for as long as the tab is open. */
export function useDraft(subject: readonly (string | number)[], saved = '') {
  const key = [useSession().user?.id, ...subject].join('/');
  const set = (text: string | undefined) => drafts.set({ ...drafts.get(), [key]: text });
  return {
    /** The props of the field. */
    field: {
      value: useStore(drafts)[key] ?? saved,
      onChange: (event: { target: { value: string } }) => set(event.target.value),
    },
    set,
    discard: () => set(undefined),
    /** Brings back what could not be sent, unless something has been typed since. */
    restore: (text: string) => {
      if (!drafts.get()[key]) set(text);
    },
  };
}
