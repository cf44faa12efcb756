import type { ClusterFacts } from '@gatehouse/cluster/facts';
import type { ImageService } from '@gatehouse/images';
import type { KubeObject } from '@gatehouse/kube';

/** An admission request, as far as it decides a verdict. */
export interface Request {
  operation: string;
  object: KubeObject;
  oldObject: KubeObject | undefined;
  namespace: string;
  subResource: string;
  user: string;
  groups: readonly string[];
  /** On the clock of `performance.now()`. */
  deadline: number;
}

/** Where facts come from. */
export interface Sources {
  cluster: ClusterFacts;
  /** None means offline. */
  images?: ImageService;
}
