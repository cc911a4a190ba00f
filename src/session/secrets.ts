// What was typed and must not outlast the tab, nor leave it unasked: a scalar, a private key, a nonce.
import { taskIn, type Configuration } from '../../sim-engine/designs';
import { withoutSecrets, type JobText } from '../../sim-engine/math';

export type Secrets = Omit<JobText, 'point'>;

export function secretsOf(job: JobText = {}): Secrets {
  const open = withoutSecrets(job).inputs ?? {};
  const secret = Object.entries(job.inputs ?? {}).filter(([name]) => !(name in open));
  return { scalar: job.scalar, ...(secret.length > 0 && { inputs: Object.fromEntries(secret) }) };
}

/** With these in place of its own. */
export function withSecrets(configuration: Configuration, secrets: Secrets): Configuration {
  const open = withoutSecrets(configuration);
  return {
    ...open,
    scalar: secrets.scalar,
    ...(secrets.inputs && { inputs: { ...open.inputs, ...secrets.inputs } }),
  };
}

export const sameSecrets = (a?: JobText, b?: JobText): boolean =>
  JSON.stringify(secretsOf(a)) === JSON.stringify(secretsOf(b));

/** "scalar", "private key and nonce". It is empty if none was typed. */
export function nameSecrets(configuration: Configuration): string {
  const { scalar, inputs = {} } = secretsOf(configuration);
  const own = taskIn(configuration) === 'multiply' ? 'scalar' : 'private key';
  return [...(scalar === undefined ? [] : [own]), ...Object.keys(inputs)].join(' and ');
}
