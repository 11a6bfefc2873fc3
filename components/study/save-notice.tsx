import { ExportButton } from "./export-button";
import { useProgress } from "./use-progress";

/** Shows only while the browser refuses to store the log, or when told that something else went `unsaved`. */
export function SaveNotice({ unsaved }: { unsaved?: boolean }) {
  if (useProgress()?.saving !== false && !unsaved) return null;
  return (
    <div
      role="alert"
      className="tone-missed mb-4 flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl px-4 py-3 print:hidden"
    >
      <p className="flex-[1_1_16rem]">
        <strong className="font-semibold">Your progress is not being saved.</strong> This browser's storage is blocked
        or full. You can carry on, but export before you reload or leave.
      </p>
      <ExportButton />
    </div>
  );
}
