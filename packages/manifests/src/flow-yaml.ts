import { defineScalarTag, dump, DUMP_SCHEMA, NOT_RESOLVED } from 'js-yaml';

/** Gatehouse reads a date as text, so one needs no quotes. That counts where thousands of rows must fit in a ConfigMap. */
const schema = DUMP_SCHEMA.withTags(
  defineScalarTag('tag:yaml.org,2002:timestamp', {
    implicit: true,
    resolve: () => NOT_RESOLVED,
    identify: () => false,
  }),
);

/** A mapping or a list as one line of YAML. */
export function toFlowYaml(value: object): string {
  return dump(value, {
    schema,
    flowLevel: 0,
    lineWidth: -1,
    noRefs: true,
    quoteStyle: 'double',
    skipInvalid: true,
  }).trim();
}
