import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { SolutionComparison } from "@/components/scenario/solution-dialog";

test.each([
  [5, "1 line the same in both"],
  [6, "2 lines the same in both"],
])("with %i lines in common, a comparison folds away %s", (shared, note) => {
  const draft = (last) => ({ text: "same\n".repeat(shared) + last, betas: [] });
  const comparison = createElement(SolutionComparison, { attempt: draft("mine"), solution: draft("ours") });
  expect(renderToStaticMarkup(comparison)).toContain(note);
});
