# Common house rules, each in one line. With the top mode off, nothing else is switched on.
version: 1
mode: off
rules:
  unique-ingress-host: enforce
  node-ports: enforce
  default-namespace: { kinds: [Service] }
  disruption-budget: enforce
  reserved-tolerations: { keys: [gpu], groups: [ml] }
  immutable-labels: { keys: [team], groups: [platform] }
  protected-objects: enforce
  dangerous-bindings: enforce
  image-mirror: { mirrors: { docker.io: mirror.example/hub } }
  image-digest: enforce
  pull-secret: { name: mirror, images: [mirror.example/*] }
  resource-limits: { require: [], maxRatio: 2 }
overrides:
  - { namespaces: [production], rules: { exec-access: { groups: [on-call] } } }
