export { CLEANERS } from './cleaners.ts';
export { type Controllers } from './controllers.ts';
export { mayChooseDigests } from './exceptions/coverage.ts';
export type { Exception, Requester } from './exceptions/exception.ts';
export {
  compareEntry,
  containerOfKey,
  entryOf,
  keyOfContainer,
  listFindings,
  NAMESAKE,
  rowToAskFor,
  ruleOfEntry,
  type KnownList,
} from './exceptions/known.ts';
export { reachesNode } from './exceptions/fit.ts';
export { literalName } from './exceptions/literal-name.ts';
export { describeKnown } from './exceptions/notes.ts';
export type { ExceptionRow } from './exceptions/schema.ts';
export { FactError, type Change, type Facts } from './facts.ts';
export {
  FAILED,
  identityOf,
  isNoWorse,
  rankOf,
  type Finding,
  type Identity,
  type Mode,
  type Outcome,
  type Workload,
} from './finding.ts';
export { findMisspelt, parseAt, PolicyError, suggest } from './issues.ts';
export { optionSchemas, policyJsonSchema } from './json-schema.ts';
export type { PolicySource } from './layers.ts';
export { findExcess, LIMITS } from './limits.ts';
export { GATE_RULES, gateFinding, teamOf } from './new-finding.ts';
export { applyDefaults, judge } from './passes.ts';
export { compilePolicy, DEFAULT_POLICY, type Policy, type PolicyHost } from './policy.ts';
export type { ActiveRule, RuleSet } from './rule-sets.ts';
export type { ControllerRow, PolicyFile } from './schema.ts';
export { readSettingsFile } from './settings-file.ts';
export { compareSeverities, severityIn } from './severity.ts';
export { requireShape, ShapeError } from './shape.ts';
export type { Target } from './target.ts';
export { judgeDefaulted, judgeIntroduced, judgeOperation, judgeWithDefaults, type Rules } from './verdicts.ts';
export { namedWorkloads } from './workloads.ts';
export { describeFinding, oneLine } from './wording.ts';
