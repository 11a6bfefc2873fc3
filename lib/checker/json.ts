/** The deepest nesting of arrays and objects that the checker reads. */
export const MAX_DEPTH = 500;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an array, otherwise no items. */
export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** One key of a value that may not be an object. */
export function fieldOf(value: unknown, key: string): unknown {
  return isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** Equality as JSON: key order and keys set to `undefined` make no difference. Nothing past `MAX_DEPTH` is equal. */
export function sameJson(a: unknown, b: unknown): boolean {
  return sameBelow(a, b, 0);
}

function sameBelow(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true;
  if (depth > MAX_DEPTH) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameBelow(item, b[i], depth + 1));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!sameBelow(a[key], fieldOf(b, key), depth + 1)) return false;
  for (const key in b) if (b[key] !== undefined && fieldOf(a, key) === undefined) return false;
  return true;
}

/** The length of a value's JSON text, were nothing in it escaped. Infinite where it nests past `MAX_DEPTH`. */
export function roughSize(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return typeof value === "number" ? `${value}`.length : 4;
  if (depth >= MAX_DEPTH) return Infinity;
  let size = 1;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && size < Infinity; i++) size += roughSize(value[i], depth + 1) + 1;
    return size;
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) {
      size += key.length + 4 + (typeof item === "string" ? item.length + 2 : roughSize(item, depth + 1));
    }
    if (size === Infinity) break;
  }
  return size;
}

/** The value, unless it nests too deeply to read. */
export const withinDepth = (value: unknown) => (roughSize(value) < Infinity ? value : undefined);

/** Whether a value is over so many bytes as UTF-8 JSON. It is serialised only where its rough size leaves doubt. */
export function exceedsBytes(value: unknown, limit: number, rough = roughSize(value)): boolean {
  const longestEscape = "\\u0000".length;
  if (rough > limit || rough * longestEscape <= limit) return rough > limit;
  const text = JSON.stringify(value, (_, item) => (typeof item === "bigint" ? Number(item) : item));
  return new TextEncoder().encode(text).length > limit;
}
