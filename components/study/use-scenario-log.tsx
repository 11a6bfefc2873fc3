import { useEffect, useState } from "react";
import { useModule } from "@/components/ui/use-module";
import type { ScenarioCard } from "@/lib/content/types";
import type { Grade } from "@/lib/grading/types";
import { forgetOldHelp, helpTaken, takeHelp } from "@/lib/storage/help-taken";
import { post } from "@/lib/storage/outbox";
import { localDay } from "@/lib/study/days";
import { type Attempt, answerEntry } from "@/lib/study/log";

const loadNotice = () => import("./save-notice");

/** Logs each Send. It is in the outbox at once, and the rest of the log's code is fetched only then. */
export function useScenarioLog({ slug, concepts }: ScenarioCard) {
  const [sent, setSent] = useState(false);
  const SaveNotice = useModule(sent && loadNotice)?.SaveNotice;
  useEffect(() => forgetOldHelp(slug, localDay(new Date())), [slug]);
  return {
    notice: SaveNotice && <SaveNotice />,
    onHelp: (help: Attempt["help"]) => takeHelp(slug, help, localDay(new Date())),
    onGrade({ outcome }: Grade) {
      const help = helpTaken(slug);
      post(answerEntry({ kind: "scenario", item: slug, concepts, correct: outcome === "met", help }, new Date()));
      import("@/lib/storage/progress").then(({ sync }) => sync(), console.error);
      setSent(true);
    },
  };
}
