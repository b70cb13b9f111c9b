import type { QueueEntry } from '../../api/types';
import { formMemory } from '../../ui/formMemory';
import { DEFAULT_TERMS, TERMS_OPTIONS, type TermsForm } from '../invites/terms';
import type { Changes } from '../invites/variantForm';

export interface SearchForm extends TermsForm {
  stakes: 'either' | 'casual' | 'rated';
  clocks: 'exact' | 'flexible';
}

/** What a search asks for. With no `rated`, the game is rated when it can be. */
export type Wishes = Pick<QueueEntry, 'timeControl' | 'winCondition'> &
  Partial<Pick<QueueEntry, 'rated' | 'flexible' | 'ratingRange'>> & {
    gameSettings?: Changes;
  };

export const DEFAULT_SEARCH: SearchForm = {
  ...DEFAULT_TERMS,
  clock: '5 + 10',
  length: '5',
  stakes: 'either',
  clocks: 'exact',
};

export const lastSearch = formMemory<SearchForm>('last-search', DEFAULT_SEARCH, {
  ...TERMS_OPTIONS,
  stakes: ['either', 'casual', 'rated'],
  clocks: ['exact', 'flexible'],
});
