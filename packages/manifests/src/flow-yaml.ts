import { dump } from 'js-yaml';

/** A mapping or a list as one line of YAML. */
export function toFlowYaml(value: object): string {
  return dump(value, { flowLevel: 0, lineWidth: -1, noRefs: true, quoteStyle: 'double', skipInvalid: true }).trim();
}
