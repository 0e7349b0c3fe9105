import { useRef, useState } from 'react';
import { toFailure, type Failure } from '../http/failure';

export interface Action<Args extends unknown[] = []> {
  /** Does nothing while an earlier run is under way. */
  run: (...args: Args) => void;
  pending: boolean;
  failure?: Failure;
}

/** Wraps a user action so that repeated clicks or Enter presses run it only once at a time. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => unknown): Action<Args> {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Action, 'run'>>({ pending: false });

  async function run(...args: Args) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ pending: true });
    try {
      await act(...args);
      setState({ pending: false });
    } catch (error) {
      setState({ pending: false, failure: toFailure(error) });
    } finally {
      isRunning.current = false;
    }
  }

  return { ...state, run: (...args) => void run(...args) };
}
