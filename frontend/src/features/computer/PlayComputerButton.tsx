import type { ComponentProps } from 'react';
import type { ComputerLevel } from '../../api/types';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { usePlayComputer } from './usePlayComputer';

interface Props extends Pick<ComponentProps<typeof Button>, 'variant' | 'children'> {
  level: ComputerLevel;
}

export function PlayComputerButton({ level, ...button }: Props) {
  const play = usePlayComputer();
  return (
    <>
      <Button
        {...button}
        busy={play.isPending || play.isSuccess}
        onClick={() => play.mutate(level)}
      />
      <InlineError error={play.error} />
    </>
  );
}
