import { useState, type ComponentProps } from 'react';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import styles from './AccountForm.module.css';

type Props = Pick<ComponentProps<typeof Field>, 'autoComplete' | 'hint' | 'error'>;

export function PasswordField(props: Props) {
  const [shown, setShown] = useState(false);
  return (
    <Field
      {...props}
      label="Password"
      name="password"
      type={shown ? 'text' : 'password'}
      required
      action={
        <Button className={styles.reveal} onClick={() => setShown(!shown)}>
          {shown ? 'Hide' : 'Show'}
        </Button>
      }
    />
  );
}
