import { t } from '@lingui/core/macro';
import { encode } from 'uqr';
import { classNames } from './classNames';
import styles from './QrCode.module.css';

/** Dark on white in both themes, since many cameras cannot read an inverted code. */
export function QrCode({ text, className }: { text: string; className?: string }) {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className={classNames(styles.code, className)}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={t`QR code of the link`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} fill="#2a241c" />
    </svg>
  );
}
