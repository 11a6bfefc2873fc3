import type { Metadata } from "next";
import { ReviewSheet } from "@/components/study/progress/review-sheet";
import { loadBank } from "@/lib/content/bank";
import { withoutText } from "@/lib/study/catalogue";

export const metadata: Metadata = { title: "One-page review" };

export default function Page() {
  return <ReviewSheet catalogue={withoutText(loadBank())} />;
}
