import type { ComponentProps } from 'react';
import { Button } from './Button';
import { Icon, type IconName } from './Icon';
import styles from './IconButton.module.css';

interface Props extends Omit<ComponentProps<'button'>, 'children' | 'className'> {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, ...rest }: Props) {
  return (
    <Button {...rest} variant="quiet" className={styles.button} aria-label={label} title={label}>
      <Icon name={icon} />
    </Button>
  );
}
