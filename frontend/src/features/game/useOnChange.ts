import { useEffect, useEffectEvent, useRef } from 'react';

/** Reacts when a value changes before the viewer's eyes, and not to the one that they arrive at. */
export function useOnChange<Value>(value: Value, react: (before: Value) => void): void {
  const seen = useRef(value);
  const onChange = useEffectEvent(react);
  useEffect(() => {
    const before = seen.current;
    seen.current = value;
    if (before !== value) onChange(before);
  }, [value]);
}
