import { type RuleSummary, rules } from "../checker/catalogue.ts";
import { explainError } from "./explain-error.ts";

const MAX_QUERY = 5000;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const templatesOf = ({ wordings }: RuleSummary) => wordings.map(({ template }) => template);

/** Each is searched only if the one before it matches no rule, so that a plain word does not list them all. */
const FIELDS: ((rule: RuleSummary) => string[])[] = [
  (rule) => [rule.id, rule.title, ...templatesOf(rule)],
  ({ id, title, family, why, fix }) => [id, title, family, why, fix],
];

/** The rules behind a pasted error, or else those that have all of some words. */
export function searchRules(typed: string): readonly RuleSummary[] {
  const query = typed.slice(0, MAX_QUERY);
  const words = wordsOf(query);
  const named = explainError(query)?.rules.map(({ id }) => id) ?? [];
  const templates = rules.filter(({ id }) => named.includes(id)).flatMap(templatesOf);
  const givesTheError = (rule: RuleSummary) =>
    named.includes(rule.id) || (rule.wordings.length === 1 && templates.includes(templatesOf(rule).join()));
  // The numbers in a piece of an error are its own indexes, which no wording has.
  const wanted = words.some((word) => /\D/.test(word)) ? words.filter((word) => /\D/.test(word)) : words;
  for (const fields of FIELDS) {
    const found = rules.filter((rule) => {
      const text = wordsOf(fields(rule).join(" ")).join(" ");
      return givesTheError(rule) || wanted.every((word) => text.includes(word));
    });
    if (found.length > 0) return found;
  }
  return [];
}
