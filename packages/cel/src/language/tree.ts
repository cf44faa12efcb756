import type { Value } from './values.ts';

export type LoopKind =
  | 'all'
  | 'exists'
  | 'existsOne'
  | 'filter'
  | 'map'
  | 'transformMap'
  | 'transformMapEntry'
  | 'sortBy'
  | 'optMap'
  | 'optFlatMap';

export interface Loop {
  is: 'loop';
  kind: LoopKind;
  range: Node;
  /** The first variable's place in the frame. A second variable has the next place. */
  slot: number;
  variables: 1 | 2;
  /** Items for which this is false are left out. */
  when?: Node;
  body: Node;
}

export interface Call {
  is: 'call';
  name: string;
  /** A method's receiver comes first. */
  args: Node[];
  apply: (...args: Value[]) => Value;
}

/** An expression whose macros, names and functions have been resolved. */
export type Node =
  | { is: 'constant'; value: Value }
  | { is: 'variable'; name: string }
  | { is: 'local'; slot: number }
  | { is: 'select'; holder: Node; key: Node; optional: boolean }
  | { is: 'has'; holder: Node; key: string }
  | { is: 'and' | 'or'; operands: Node[] }
  | { is: 'conditional'; test: Node; then: Node; otherwise: Node }
  | { is: 'fallback'; optional: Node; otherwise: Node; unwraps: boolean }
  | Call
  | Loop;
