import { everyType, inTypes, own, shared, SHARED, testRule } from '../rule-tester.ts';

const hostProcess = (value) => ({ windowsOptions: { hostProcess: value } });

testRule('host-process', {
  valid: [
    ['false at both levels', shared(hostProcess(false), hostProcess(false))],
    ['null', shared({ windowsOptions: null }, hostProcess(null))],
    ['other Windows options', own({ windowsOptions: { runAsUserName: 'app' } })],
  ],
  invalid: [
    [
      'every type of container',
      everyType(own(hostProcess(true))),
      inTypes('securityContext.windowsOptions.hostProcess'),
    ],
    [
      'the Pod, though its container says false',
      shared(hostProcess(true), hostProcess(false)),
      `${SHARED}.windowsOptions.hostProcess`,
    ],
  ],
});
