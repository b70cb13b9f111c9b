import { useState, type ChangeEvent } from 'react';
import { useSearchParams } from 'react-router';
import { currentPath } from '../../api/basePath';
import { typedUsername } from '../../api/users';
import { useChange } from '../../ui/useChange';
import { useTimeout } from '../../ui/useTimeout';

const TYPING_PAUSE_MS = 250;

/** A search for a name on the screen at `path`. It is kept in the address, for a reload and for Back. */
export function useSearchInAddress(path: string) {
  const [query, setQuery] = useSearchParams();
  const search = query.get('search') ?? '';
  const [text, setText] = useState(search);
  const [sent, setSent] = useState(search);
  const typed = typedUsername(text);

  function submit() {
    // A link may have been followed since the last key, and its screen be still loading.
    if (currentPath() !== path) return;
    setSent(typed);
    setQuery(typed ? { search: typed } : {}, { replace: true });
  }
  useTimeout(submit, typed === sent ? null : TYPING_PAUSE_MS, typed);
  useChange(search, () => {
    if (search === sent) return;
    setText(search);
    setSent(search);
  });

  const onChange = (event: ChangeEvent<HTMLInputElement>) => setText(event.target.value);
  return { search, submit, field: { value: text, onChange, maxLength: 254 } };
}
