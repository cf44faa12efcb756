export { BuildError, type Build, type Place, type Traced } from './build.ts';
export { followField } from './follow-field.ts';
export { pipedChartTracer } from './piped-chart.ts';
export { Repository, type Buildable } from './repository.ts';
export { resourceOf } from './trace-resource.ts';
