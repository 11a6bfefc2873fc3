import { allEntries } from "@/lib/storage/progress";
import { localDay } from "@/lib/study/days";
import { writeExport } from "@/lib/study/export-file";

async function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([writeExport(await allEntries())], { type: "application/json" }));
  link.download = `midloop-progress-${localDay(new Date())}.json`;
  link.click();
}

export function ExportButton() {
  return (
    <button type="button" className="button" onClick={download}>
      Export progress
    </button>
  );
}
