export { auditJson, auditPage } from './audit-report.ts';
export { planRollout, type Plan } from './plan.ts';
export { planPage } from './plan-report.ts';
export { NO_REVIEW, readReview, updateReview, type Review } from './review.ts';
export { writeStepPolicy, type StepPolicy } from './step-policy.ts';
export { Survey, surveyObjects } from './survey.ts';
