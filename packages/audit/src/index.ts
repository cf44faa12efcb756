export { auditJson, auditPage } from './audit-report.ts';
export { planRollout, type Plan, type PlanChoices } from './plan.ts';
export { entriesOf, type ReportOptions } from './teams.ts';
export { planJson, planPage } from './plan-report.ts';
export { NO_REVIEW, readReview, updateReview, type Review } from './review.ts';
export { writeStepPolicy, type StepPolicy } from './step-policy.ts';
export { Survey, surveyObjects } from './survey.ts';
