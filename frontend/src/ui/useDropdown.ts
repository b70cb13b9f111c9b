import { useEffect, useId, useRef, useState, type MouseEvent } from 'react';

/**
 * A panel that closes on Escape, on a press outside, or when one of its links is followed. The
 * `popover` attribute would need iOS 17.
 */
export function useDropdown() {
  const id = useId();
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!open) return;
    function onPointerDown(press: PointerEvent) {
      const inside = [opener.current, panel.current];
      if (!inside.some((part) => part && press.composedPath().includes(part))) setOpen(false);
    }
    function onKeyDown({ key }: KeyboardEvent) {
      // Escape belongs to a dialog that the panel has opened.
      if (key !== 'Escape' || panel.current?.querySelector('dialog')) return;
      setOpen(false);
      opener.current?.focus();
    }
    document.addEventListener('pointerdown', onPointerDown);
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('pointerdown', onPointerDown);
      document.removeEventListener('keydown', onKeyDown);
    };
  }, [open]);

  return {
    open,
    toggle: () => setOpen(!open),
    close: () => setOpen(false),
    openerProps: { ref: opener, 'aria-expanded': open, 'aria-controls': id },
    panelProps: {
      ref: panel,
      id,
      hidden: !open,
      onClick: ({ target }: MouseEvent) => {
        if (target instanceof Element && target.closest('a')) setOpen(false);
      },
    },
  };
}
