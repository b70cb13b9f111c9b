import { Pulse } from '../../../ui/Loading';

export function Thinking() {
  return (
    <>
      thinking <Pulse />
    </>
  );
}
