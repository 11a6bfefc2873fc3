import type { Metadata } from "next";
import { ProgressPage } from "@/components/study/progress/progress-page";
import { loadBank } from "@/lib/content/bank";
import { promptsOf, withoutText } from "@/lib/study/catalogue";

export const metadata: Metadata = { title: "Progress" };

export default function Page() {
  const bank = loadBank();
  return <ProgressPage catalogue={withoutText(bank)} prompts={promptsOf(bank)} />;
}
