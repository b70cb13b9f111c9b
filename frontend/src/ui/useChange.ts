import { useEffect, useEffectEvent, useRef } from 'react';

/** Reports each change from one known value to the next. The first value is no change. */
export function useChange<Value>(
  value: Value | undefined,
  onChange: (now: Value, before: Value) => void,
): void {
  const last = useRef(value);
  const report = useEffectEvent(onChange);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (value !== undefined && before !== undefined && value !== before) report(value, before);
  }, [value]);
}
