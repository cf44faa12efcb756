import type { ClusterFacts } from '@gatehouse/cluster/facts';
import type { ImageService } from '@gatehouse/images';
import type { KubeObject } from '@gatehouse/kube';
import type { RuleRequest } from '@gatehouse/rules';

/** An admission request, as far as it decides a verdict. */
export interface Request extends RuleRequest {
  /** For DELETE, the object that is to go. For CONNECT, a Pod with nothing but its name. */
  object: KubeObject;
  namespace: string;
  /** On the clock of `performance.now()`. */
  deadline: number;
}

/** Where facts come from. */
export interface Sources {
  cluster: ClusterFacts;
  /** None means offline. */
  images?: ImageService;
}
