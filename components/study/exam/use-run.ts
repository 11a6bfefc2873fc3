import { useEffect, useState } from "react";
import { RUN_KEY, readRun, writeRun } from "@/lib/storage/exam-run";
import type { ExamRun } from "@/lib/study/exam-run";

/** The current run, saved at every change and kept the same in every tab. */
export function useRun() {
  const [run, setRun] = useState<ExamRun>();
  const [unsaved, setUnsaved] = useState(false);
  useEffect(() => {
    setRun(readRun());
    const follow = ({ key }: StorageEvent) => key === RUN_KEY && setRun(readRun());
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, []);

  function save(changed: ExamRun) {
    setUnsaved(!writeRun(changed));
    setRun(changed);
  }
  return { run, save, unsaved };
}
