import type { ComponentProps } from 'react';
import { classNames } from './classNames';
import styles from './Form.module.css';

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (valueOf: (field: string) => string, form: HTMLFormElement) => void;
}

/** A column of fields, which hands over what is in them by name. */
export function Form({ onSubmit, className, ...rest }: Props) {
  return (
    <form
      {...rest}
      className={classNames(styles.form, className)}
      onSubmit={(event) => {
        event.preventDefault();
        const values = new FormData(event.currentTarget);
        onSubmit((field) => {
          const value = values.get(field);
          return typeof value === 'string' ? value : '';
        }, event.currentTarget);
      }}
    />
  );
}
