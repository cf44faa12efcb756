/** A team or a rule was asked for that the survey or the policy does not have. */
export class ChoiceError extends Error {
  readonly code: 'unknown-team' | 'unknown-rule' | 'inactive-rule';

  constructor(code: ChoiceError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
