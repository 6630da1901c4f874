// npx tsx tests/fuzz/readers.ts [SECONDS]
// Fuzzes the readers of scenarios, results and archives. A failure prints its seed and a shrunk example.
import fc from "fast-check";
import { readersSurvive, translationsAreValid } from "../support/fuzz-readers";

const seconds = Number(process.argv[2] ?? 180);
const properties = [readersSurvive, translationsAreValid];
for (const property of properties) {
  const result = await fc.check(property, {
    numRuns: 1e9,
    interruptAfterTimeLimit: (seconds * 1000) / properties.length,
    timeout: 20_000,
    includeErrorInReport: true,
  });
  console.log(result.failed ? fc.defaultReportMessage(result) : `${result.numRuns} files, no failure.`);
  if (result.failed) process.exitCode = 1;
}
