import type { Metadata } from "next";
import { ExamPage } from "@/components/study/exam/exam-page";
import { loadConcepts } from "@/lib/content/concepts";
import { loadQuestions } from "@/lib/content/questions";

export const metadata: Metadata = { title: "Practice exam" };

export default function Page() {
  return <ExamPage questions={loadQuestions()} concepts={loadConcepts()} />;
}
