import type { Finding } from "../checker/types.ts";
import { positioner } from "../payload/spans.ts";
import { examine } from "./examine.ts";
import { spanOf } from "./locate.ts";
import { outlineOf } from "./outline.ts";
import { repairsFor } from "./repairs/repairs.ts";
import type { DiagnoseOptions, Diagnosis, RequestDiagnosis } from "./types.ts";

const MAX_FINDINGS = 100;

/** Diagnoses a request in any form that people paste it, or an error message alone. It never throws. */
export function diagnose(text: string, options: DiagnoseOptions = {}): Diagnosis {
  return diagnosisOf(text, examine(text, options), options);
}

export function diagnosisOf(text: string, examined: ReturnType<typeof examine>, options: DiagnoseOptions): Diagnosis {
  if (examined.kind !== "request") return examined;
  const { verdict, reading, notes } = examined;
  const listed = verdict.findings.slice(0, options.maxFindings ?? MAX_FINDINGS);
  const positionOf = positioner(listed.length > 0 ? text : "");
  const findings = listed.map((finding) => {
    const span = spanOf(examined, finding.at);
    return {
      ...finding,
      ...positionOf(span.start),
      span,
      relatedSpans: finding.related.map((path) => spanOf(examined, path)),
    };
  });
  return {
    kind: "request",
    verdict: { ...verdict, findings },
    omitted: countByRule(verdict.findings.slice(listed.length)),
    repairs: repairsFor(examined, listed.slice(0, MAX_FINDINGS)),
    outline: options.outline === false ? [] : outlineOf(examined, listed),
    notes,
    form: reading.form,
    span: reading.source.span,
    ...(verdict.difference && { differenceSpan: spanOf(examined, verdict.difference.at) }),
  };
}

function countByRule(findings: Finding[]): RequestDiagnosis["omitted"] {
  const counts = new Map<string, RequestDiagnosis["omitted"][number]>();
  for (const { rule, severity } of findings) {
    const key = `${severity} ${rule}`;
    counts.set(key, { rule, severity, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()];
}
