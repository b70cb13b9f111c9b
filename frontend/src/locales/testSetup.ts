import { loadLaterText } from './catalogues';

await loadLaterText();
