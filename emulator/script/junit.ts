import { printable } from "../files/index.js";
import type { Failure } from "./failure.js";
import { formatFailure } from "./report.js";

export interface TestResult {
  readonly script: string;
  readonly name: string;
  readonly line: number;
  /** The host's. */
  readonly seconds: number;
  readonly failure: Failure | undefined;
}

function escaped(text: string): string {
  const legal = text
    .split("\n")
    .map(printable)
    .join("\n")
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return legal.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(`${value}`)}"`)
    .join("");
}

function totals(results: readonly TestResult[]): Record<string, string | number> {
  return {
    tests: results.length,
    failures: results.filter(({ failure }) => failure?.isMistake === false).length,
    errors: results.filter(({ failure }) => failure?.isMistake).length,
    time: results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

function testCase({ script, name, line, seconds, failure }: TestResult): string {
  const open = `    <testcase${attributes({ name, classname: script, file: script, line, time: seconds.toFixed(3) })}`;
  if (!failure) return `${open}/>`;
  const tag = failure.isMistake ? "error" : "failure";
  const body = escaped(formatFailure(script, failure));
  return `${open}>\n      <${tag}${attributes({ message: failure.reason })}>${body}</${tag}>\n    </testcase>`;
}

/** JUnit's XML, with a suite for each script. */
export function formatJunit(results: readonly TestResult[]): string {
  const byScript = new Map<string, TestResult[]>();
  for (const result of results) {
    if (!byScript.get(result.script)?.push(result)) byScript.set(result.script, [result]);
  }
  const suites = [...byScript].flatMap(([name, tests]) => [
    `  <testsuite${attributes({ name, ...totals(tests) })}>`,
    ...tests.map(testCase),
    "  </testsuite>",
  ]);
  const root = `<testsuites${attributes({ name: "m100", ...totals(results) })}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...suites, "</testsuites>", ""].join("\n");
}
