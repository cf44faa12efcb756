export { followPolicy, type PolicyLoader } from './follow-policy.ts';
export { createHandler } from './handler.ts';
export { PolicyFollower } from './installation/policy-follower.ts';
export { createRuntime, terminated } from './lifecycle.ts';
export { serve, type ServeOptions } from './serve.ts';
