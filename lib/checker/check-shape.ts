import type { Headers } from "./headers.ts";
import { SHAPE_RULES } from "./order.ts";
import { findFaults, type ShapeFault } from "./shape/find-faults.ts";
import { requestShape } from "./shape/request-shape.ts";
import { byRank, type Raised } from "./verdict.ts";

/** The faults in a body's shape, and whether the other rules can read it in spite of them. */
export function checkShape(body: unknown, headers: Headers): { raised: Raised[]; readable: boolean } {
  const faults = (findFaults(body, requestShape, headers) ?? []).filter(
    ({ at }) => !(headers.betasInBody && at[0] === "betas"),
  );
  const mayBeNew = (fault: ShapeFault) => headers.unknownBetas.length > 0 && isUnknownName(fault);
  return {
    raised: byRank(faults.flatMap((fault, rank) => raise(fault, rank, mayBeNew(fault)))),
    readable: faults.every((fault) => mayBeNew(fault) || isHarmless(fault)),
  };
}

/** A key, type or value that a beta newer than the tables could have brought. */
function isUnknownName({ kind, shape, value }: ShapeFault): boolean {
  if (kind === "extra") return !shape.betas;
  if (typeof value !== "string") return false;
  return kind === "tag" ? shape.union?.tag === "type" && value !== "function" : (shape.values?.length ?? 0) > 1;
}

/** Whether every field that the rules read still has the type that they expect. */
function isHarmless({ kind, shape, at }: ShapeFault): boolean {
  return kind === "extra" || at[0] === "max_tokens" || (kind === "value" && !shape.values);
}

function raise(fault: ShapeFault, rank: number, mayBeNew: boolean): Raised[] {
  const where = fault.apiPath.map((key) => (typeof key === "number" ? "*" : key)).join(".");
  const path = (fault.kind === "tag" ? fault.apiPath.slice(0, -1) : fault.apiPath).join(".");
  for (const rule of SHAPE_RULES) {
    const explained = rule.explain(fault, where);
    if (!explained) continue;
    const at = fault.kind === "missing" ? fault.at.slice(0, -1) : fault.at;
    const report = { at, rank, ...explained, values: { path, ...explained.values } };
    if (mayBeNew) {
      report.severity = "warning";
      report.message += " It may belong to a beta that Midloop does not know.";
    }
    return [{ rule, report }];
  }
  return [];
}
