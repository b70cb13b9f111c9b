import { useRef, type SyntheticEvent } from 'react';
import { useChange } from '../../ui/useChange';

/**
 * Each phase of a game takes away the button that led to it. This hands a keyboard player's focus
 * on to what `selector` finds, so that they need not tab through the page again.
 */
export function useFocusRescue(phase: string, selector: string) {
  const keyboardArea = useRef<Element | null>(null);

  useChange(phase, () => {
    if (document.activeElement !== document.body) return;
    keyboardArea.current?.querySelector<HTMLElement>(selector)?.focus();
  });

  return {
    onKeyDownCapture: (event: SyntheticEvent) => {
      keyboardArea.current = event.currentTarget;
    },
    onPointerDownCapture: () => {
      keyboardArea.current = null;
    },
  };
}
