import { useEffect, useEffectEvent, useState } from "react";
import type { JobRunner } from "./job-runner";
import type { Playground } from "./use-playground";

/** Runs one job for a dialog as it opens. Gives nothing until that is done, and closes the dialog if it fails. */
export function useJob<Result>(playground: Playground, job: (runner: JobRunner) => Promise<Result>, close: () => void) {
  const [done, setDone] = useState<{ result: Result }>();
  const start = useEffectEvent(() => {
    job(playground.runner).then(
      (result) => setDone({ result }),
      () => {
        playground.fail();
        close();
      },
    );
  });
  useEffect(() => start(), []);
  return done;
}
