import type { ComponentProps } from 'react';
import { LoadError } from './LoadError';
import { Loading } from './Loading';

/** Stands in for a part of a screen that is loading, or failed to. */
export function Pending(props: ComponentProps<typeof LoadError>) {
  return props.error ? <LoadError {...props} /> : <Loading />;
}
