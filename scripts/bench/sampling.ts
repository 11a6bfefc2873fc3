export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

/** Takes turns between the runs, so that a busy moment costs them all alike. Gives the median of each figure. */
export async function interleaved<Name extends string>(
  rounds: number,
  runs: (() => Promise<Partial<Record<Name, number>>> | Partial<Record<Name, number>>)[],
): Promise<(name: Name) => number> {
  const results: Partial<Record<Name, number>>[] = [];
  for (let round = 0; round < rounds; round++) for (const run of runs) results.push(await run());
  return (name) => median(results.flatMap((result) => result[name] ?? []));
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
