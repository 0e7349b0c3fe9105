const queues = new Map<string, Promise<unknown>>();

/** Runs a task once the earlier ones with its key have settled. */
export function enqueue<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
  const turn = Promise.allSettled([queues.get(key)]).then(task);
  queues.set(key, turn);
  return turn.finally(() => queues.get(key) === turn && queues.delete(key));
}
