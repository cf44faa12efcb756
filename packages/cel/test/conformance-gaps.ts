const named = (pattern) => (sample) => pattern.test(sample.path);

/** Cases about things that an admission policy cannot use. They are not run. */
export const LEFT_OUT = {
  'protocol buffer messages and enums': (sample) =>
    /^(proto|enums|dynamic|wrappers)/.test(sample.path) ||
    /TestAllTypes|google\.protobuf\.\w+\{|objectValue/.test(JSON.stringify(sample)),
  'extensions that Kubernetes lacks': named(/^(bindings|block|encoders|math)_ext\//),
  "the type checker's results": (sample) => sample.checkOnly,
  'containers of names': (sample) => sample.container,
};

/** Cases that are run and must fail, so that this list cannot go stale. */
export const DEPARTURES = {
  'an unknown name is an error at load': named(/^basic\/.*\/unbound_is_runtime_error$|^parse\/receiver_function_names/),
  'Kubernetes has no field names in backquotes': named(/^fields\/quoted_map_fields/),
  'Kubernetes allows more': named(
    /\/map_(key_(float|null)|value_repeat_key\w*|null_entry_no_such_key|present_key_invalid_field)$|indexof_out_of_range$/,
  ),
  'Kubernetes has an older format()': named(
    /^string_ext\/format\/(.*scientific notation|.* for decimal$|.*infinity support|(list|map) support|dyntype .*(lists|maps))/,
  ),
};
