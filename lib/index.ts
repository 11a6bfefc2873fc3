export { checkRequest } from "./checker/index.ts";
export type {
  CheckContext,
  Exchange,
  Finding,
  Path,
  PrefixDifference,
  ThinkingReport,
  Verdict,
  Wording,
} from "./checker/types.ts";
