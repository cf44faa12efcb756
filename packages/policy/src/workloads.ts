import * as z from 'zod';

const text = z.string().min(1);

const rowSchema = z.strictObject({
  group: text,
  kind: text,
  resource: text.optional().describe('The plural name, which the chart registers'),
  template: z.string().regex(/^[\w-]+(\.[\w-]+)*$/, { error: 'must be a path such as spec.template' }),
});

type Row = z.output<typeof rowSchema>;

function row(group: string, kind: string, template = 'spec.template'): Row {
  return { group, kind, resource: `${kind.toLowerCase()}s`, template };
}

/** The rows that a short name stands for. Each is as its project's CRD has it. */
export const namedWorkloads: ReadonlyMap<string, Row> = new Map([
  ['argo-rollout', row('argoproj.io', 'Rollout')],
  ['knative-service', row('serving.knative.dev', 'Service')],
  ['openshift-deploymentconfig', row('apps.openshift.io', 'DeploymentConfig')],
  ['keda-scaledjob', row('keda.sh', 'ScaledJob', 'spec.jobTargetRef.template')],
  ['kruise-cloneset', row('apps.kruise.io', 'CloneSet')],
  ['kruise-statefulset', row('apps.kruise.io', 'StatefulSet')],
  ['kruise-daemonset', row('apps.kruise.io', 'DaemonSet')],
  ['agones-fleet', row('agones.dev', 'Fleet', 'spec.template.spec.template')],
  ['kubeflow-notebook', row('kubeflow.org', 'Notebook')],
]);

const names = [...namedWorkloads.keys()];

/** A union would blame a whole row for one bad field, so it serves only the JSON schema, and is made only for that. */
const entrySchema = z
  .unknown()
  .refine((entry) => typeof entry !== 'string' || namedWorkloads.has(entry), {
    error: `must have group, kind and template, or be one of ${names.join(', ')}`,
  })
  .meta({
    get anyOf() {
      return z.toJSONSchema(z.union([z.enum(names), rowSchema])).anyOf;
    },
  });

/** Custom kinds that hold a pod template. Short names come out as rows. */
export const workloadsSchema = z.array(
  entrySchema
    .transform((entry) => (typeof entry === 'string' ? namedWorkloads.get(entry) : entry) as Row)
    .pipe(rowSchema),
);
