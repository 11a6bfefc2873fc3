import type { Headers } from "../headers.ts";
import { isRecord } from "../json.ts";
import { anything, type Shape, type Union, variantOf } from "./shape.ts";

export interface ShapeFault {
  kind: "missing" | "type" | "value" | "tag" | "extra";
  /** The path of the value, or of the key that is missing. */
  at: (string | number)[];
  /** The same as the API writes it, with the type of each block or tool on the way. */
  apiPath: (string | number)[];
  value: unknown;
  /** What was expected. For `tag`, the union; for `extra`, the field if a header would allow it. */
  shape: Shape;
}

type Faults = ShapeFault[] | undefined;

/** Where a value departs from a shape, in the API's order. Paths are built on the way back from a fault. */
export function findFaults(value: unknown, shape: Shape, headers: Headers): Faults {
  switch (shape.kind) {
    case "string":
      if (typeof value !== "string") return fault(shape.values ? "value" : "type", value, shape);
      return shape.values?.includes(value) === false || shape.pattern?.test(value) === false
        ? fault("value", value, shape)
        : undefined;
    case "object":
      if (!isRecord(value)) return fault("type", value, shape);
      return shape.union ? inUnion(value, shape, shape.union, headers) : inObject(value, shape, headers);
    case "array":
      if (Array.isArray(value)) return inArray(value, shape.items ?? anything, headers);
      return shape.orString && typeof value === "string" ? undefined : fault("type", value, shape);
    case "integer":
      if (typeof value !== "number" || !Number.isInteger(value)) return fault("type", value, shape);
      return shape.range && (value < shape.range[0] || value > shape.range[1])
        ? fault("value", value, shape)
        : undefined;
    case "any":
      return undefined;
    default:
      return typeof value === shape.kind ? undefined : fault("type", value, shape);
  }
}

function fault(kind: ShapeFault["kind"], value: unknown, shape: Shape): ShapeFault[] {
  return [{ kind, at: [], apiPath: [], value, shape }];
}

/** Moves faults found under a key into their parent's list. */
function under(key: string | number, faults: ShapeFault[], all: ShapeFault[] = []): ShapeFault[] {
  for (const found of faults) {
    found.at.unshift(key);
    found.apiPath.unshift(key);
    all.push(found);
  }
  return all;
}

function inArray(items: unknown[], shape: Shape, headers: Headers): Faults {
  let all: Faults;
  for (let i = 0; i < items.length; i++) {
    const faults = findFaults(items[i], shape, headers);
    if (faults) all = under(i, faults, all);
  }
  return all;
}

function inUnion(value: Record<string, unknown>, shape: Shape, union: Union, headers: Headers): Faults {
  const tag = union.tag === "type" ? value.type : value.role;
  const variant = variantOf(union, tag);
  if (!variant) return under(union.tag, fault(tag === undefined ? "missing" : "tag", tag, shape));
  const faults = inObject(value, variant, headers, union.tag);
  if (faults && union.tag === "type") for (const found of faults) found.apiPath.unshift(`${tag ?? union.untagged}`);
  return faults;
}

function inObject(value: Record<string, unknown>, shape: Shape, headers: Headers, tag?: string): Faults {
  const { fields } = shape;
  if (!fields) return undefined;
  let all: Faults;
  let required = 0;
  for (const key in value) {
    const item = value[key];
    if (key === tag || item === undefined) continue;
    const listed = fields.get(key);
    const field = listed?.ifString && typeof item === "string" ? listed.ifString : listed;
    let faults: Faults;
    if (!field) faults = shape.open ? undefined : fault("extra", item, anything);
    else if (field.betas && !headers.allows(...field.betas)) faults = fault("extra", item, field);
    else if (item !== null || !field.nullable) faults = findFaults(item, field, headers);
    if (field?.required) required++;
    if (faults) all = under(key, faults, all);
  }
  if (required < shape.requiredCount) {
    for (const [key, field] of fields) {
      if (field.required && value[key] === undefined) all = under(key, fault("missing", undefined, field), all);
    }
  }
  return all && inFieldOrder(all, [...fields.keys()]);
}

function inFieldOrder(faults: ShapeFault[], keys: unknown[]): ShapeFault[] {
  const place = ({ at, kind }: ShapeFault) => (kind === "extra" && at.length === 1 ? keys.length : keys.indexOf(at[0]));
  return faults.sort((a, b) => place(a) - place(b));
}
