# Ten rules and no mutation. `npm run demo -- --rollout` signs the images, and runs the plan on a copy of this folder.
version: 1
mode: warn
mutation: false
podSecurity: { level: privileged }
rules:
  resource-requests: off
  privilege-escalation: off
  seccomp-profile: off
  health-probe: { includeJobs: true }
  image-signature:
    signers: [{ images: [registry.example/*], keyFile: cosign.pub }]
