import { fieldOf, listOf } from "../../checker/json.ts";
import type { Finding, Path } from "../../checker/types.ts";
import { type Change, excerpt } from "../../payload/edit.ts";
import { pathInPayload } from "../../payload/read.ts";
import type { Examined } from "../examine.ts";

/** One kind of repair. */
export interface Mender {
  title: string;
  /** The ids of the rules whose findings it mends, or a test of a finding. */
  mends: readonly string[] | ((finding: Finding) => boolean);
  /** It makes a choice that is the user's, so `fixAll` leaves it out. */
  optional?: true;
  /** Its findings are mended together, wherever they are. Otherwise each turn gets a repair of its own. */
  wholeRequest?: true;
  /** Drafts nothing where the finding is not a case that it can mend. */
  mend(finding: Finding, draft: Draft): void;
}

interface BlockChanges {
  removed: Set<number>;
  added: { index: number; block: unknown }[];
}

/** The changes of a repair, in the request's own paths as they are before it. */
export class Draft {
  readonly examined: Examined;
  readonly removes: string[] = [];
  readonly betas = new Set<string>();
  readonly #changes: Change[] = [];
  readonly #blocks = new Map<number, BlockChanges>();
  readonly #removedMessages = new Set<number>();
  readonly #notes = new Map<string, unknown>();

  constructor(examined: Examined) {
    this.examined = examined;
  }

  get(...path: Path): unknown {
    const step = (value: unknown, key: Path[number]) =>
      typeof key === "number" ? listOf(value)[key] : fieldOf(value, key);
    return path.reduce(step, this.examined.body);
  }

  roleOf(message: number): unknown {
    return this.get("messages", message, "role");
  }

  /** A value as the user wrote it, to put somewhere else. */
  copy(...path: Path): unknown {
    const { reading, layout } = this.examined;
    const written = pathInPayload(reading.form, path);
    return written && layout().find(written) ? excerpt(layout(), written) : this.get(...path);
  }

  /** The content at `path` as blocks, where a string is one text block. */
  copyBlocks(...path: Path): unknown[] {
    const content = this.get(...path);
    if (typeof content === "string") return content ? [{ type: "text", text: this.copy(...path) }] : [];
    return listOf(content).map((_, j) => this.copy(...path, j));
  }

  /** Something that a mender carries from one finding to the next. */
  shared<Value>(name: string, create: () => Value): Value {
    if (!this.#notes.has(name)) this.#notes.set(name, create());
    return this.#notes.get(name) as Value;
  }

  change(change: Change): void {
    this.#changes.push(change);
  }

  /** Gives false for a message that is already on its way out. */
  removeMessage(message: number): boolean {
    return !this.#removedMessages.has(message) && Boolean(this.#removedMessages.add(message));
  }

  /** Takes the path of a block, or of anything in it. A message that is left empty goes too. */
  removeBlock([, message, , index = 0]: Path): void {
    this.#blocksOf(Number(message)).removed.add(Number(index));
  }

  insertBlock(message: number, index: number, block: unknown): void {
    this.#blocksOf(message).added.push({ index, block });
  }

  moveBlock(from: Path, message: number, index: number): void {
    const isString = from.length < 4;
    this.insertBlock(message, index, isString ? this.copyBlocks(...from)[0] : this.copy(...from.slice(0, 4)));
    this.removeBlock(from);
  }

  finish(): Change[] {
    const ofBlocks = [...this.#blocks].flatMap(([message, changes]) => this.#finishBlocks(message, changes));
    const ofMessages = [...this.#removedMessages].map(
      (message): Change => ({ op: "remove", path: ["messages", message] }),
    );
    return [...this.#changes, ...ofBlocks, ...ofMessages];
  }

  #blocksOf(message: number): BlockChanges {
    const changes = this.#blocks.get(message) ?? { removed: new Set(), added: [] };
    this.#blocks.set(message, changes);
    return changes;
  }

  #finishBlocks(message: number, { removed, added }: BlockChanges): Change[] {
    const path = ["messages", message, "content"];
    const content = this.get(...path);
    if (added.length === 0 && removed.size >= (Array.isArray(content) ? content.length : 1)) {
      this.removeMessage(message);
    }
    if (this.#removedMessages.has(message)) return [];
    if (Array.isArray(content)) {
      return [
        ...[...removed].map((index): Change => ({ op: "remove", path: [...path, index] })),
        ...added.map(({ index, block }): Change => ({ op: "insert", path: [...path, index], value: block })),
      ];
    }
    const addedAt = (isFront: boolean) =>
      added.filter(({ index }) => (index === 0) === isFront).map(({ block }) => block);
    const kept = removed.size > 0 ? [] : this.copyBlocks(...path);
    return [{ op: "set", path, value: [...addedAt(true), ...kept, ...addedAt(false)] }];
  }
}

/** Whether a value has an integer that was rounded on reading, and so cannot be written out again. */
export function isRounded(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(isRounded);
}

/** The place after a message's last block. */
export const END = Number.MAX_SAFE_INTEGER;

export const messageOf = (path: Path | undefined) => Number(path?.[1]);
export const blockOf = (path: Path | undefined) => Number(path?.[3] ?? 0);
