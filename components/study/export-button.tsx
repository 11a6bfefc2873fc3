import { download } from "@/components/ui/download";
import { allEntries } from "@/lib/storage/progress";
import { writeExport } from "@/lib/study/export-file";
import { localDay } from "@/lib/study/local-day";

async function exportProgress() {
  download(`midloop-progress-${localDay(new Date())}.json`, writeExport(await allEntries()), "application/json");
}

export function ExportButton() {
  return (
    <button type="button" className="button" onClick={exportProgress}>
      Export progress
    </button>
  );
}
