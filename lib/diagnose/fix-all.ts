import { applyTextEdits } from "../payload/splice.ts";
import { diagnosisOf } from "./diagnose.ts";
import { type Examined, examine } from "./examine.ts";
import { MENDERS, mends, repairWith } from "./repairs/repairs.ts";
import type { DiagnoseOptions, Diagnosis, Repair } from "./types.ts";

export interface Fixed {
  text: string;
  /** What was done, in order. */
  applied: Pick<Repair, "title" | "removes">[];
  /** Of the new text. */
  diagnosis: Diagnosis;
}

/** One repair can bring another fault to light, but no request needs this many rounds. */
const MAX_ROUNDS = MENDERS.length * 2;

/**
 * Mends every error that can be mended without a choice. A request that the API accepts comes back unchanged.
 * Each round mends all the faults of one kind, so thousands of them take no more rounds than one.
 */
export function fixAll(input: string, options: DiagnoseOptions = {}): Fixed {
  const applied: Fixed["applied"] = [];
  let text = input;
  let examined = examine(text, options);
  while (examined.kind === "request" && applied.length < MAX_ROUNDS) {
    const repair = nextRepair(examined);
    if (!repair) break;
    applied.push({ title: repair.title, removes: repair.removes });
    text = applyTextEdits(text, repair.edits);
    examined = examine(text, options);
  }
  return { text, applied, diagnosis: diagnosisOf(text, examined, options) };
}

function nextRepair(examined: Examined) {
  const errors = examined.verdict.findings.filter(({ severity }) => severity === "error");
  for (const mender of MENDERS) {
    const findings = mender.optional ? [] : errors.filter((finding) => mends(mender, finding));
    const repair = repairWith(mender, findings, examined);
    if (repair) return repair;
  }
  return undefined;
}
