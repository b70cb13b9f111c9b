import type { ComputerLevel } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { InlineError } from '../../../ui/InlineError';
import { usePlayComputer } from '../../computer/usePlayComputer';

export const LEVEL_AFTER: Partial<Record<ComputerLevel, ComputerLevel>> = {
  easy: 'medium',
  medium: 'hard',
};

export function NextLevel({ level }: { level: ComputerLevel }) {
  const playComputer = usePlayComputer();
  return (
    <>
      <Button busy={playComputer.isPending} onClick={() => playComputer.mutate(level)}>
        Try {level}
      </Button>
      <InlineError error={playComputer.error} />
    </>
  );
}
