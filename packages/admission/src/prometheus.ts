// The only import of the Prometheus client, so that moving to its successor changes one line.
export { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
