export { toFlowYaml } from './flow-yaml.ts';
export { readDocuments, type UnreadableDocument, type YamlDocument } from './documents.ts';
export { isWithin, listFiles, readFileText, readText, type InputFile } from './files.ts';
export { FileChangedError, writeAtomically, type WriteOptions } from './write.ts';
export { readManifests, type Manifest, type ManifestProblem } from './manifests.ts';
export { findRepeatedKey } from './nodes.ts';
export { applySplices, rewrite, toYaml, UnsafeEditError, type Splice } from './rewrite.ts';
export { encodeText, type Encoding, type Position } from './text.ts';
export { formatDiff } from './diff.ts';
