export { readCases, type TestCase } from './read-cases.ts';
export { formatResults, type CaseResult } from './results.ts';
export { runCase } from './run-case.ts';
