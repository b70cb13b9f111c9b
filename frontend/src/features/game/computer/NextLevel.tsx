import type { ComputerLevel } from '../../../api/types';
import { Button } from '../../../ui/Button';
import { InlineError } from '../../../ui/InlineError';
import { LEVELS } from '../../computer/levels';
import { usePlayComputer } from '../../computer/usePlayComputer';

export function levelAfter(level: ComputerLevel): ComputerLevel | undefined {
  return LEVELS[LEVELS.findIndex(({ value }) => value === level) + 1]?.value;
}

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
