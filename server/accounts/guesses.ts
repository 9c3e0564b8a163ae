/** How often a password may be guessed, without letting the guesser lock anybody else out. */
import { type Allowance, grantPass, hasPass, refund, renew, spend } from '../allowances.ts';
import type { Backend } from '../backend.ts';

const FAMILIAR_SECONDS = 90 * 86_400;

const pairOf = (email: string, address: string) => `${email} ${address}`;

/** The account's holder is at this address, so strangers' guesses no longer count against it. */
export async function welcome(backend: Backend, email: string, address: string): Promise<void> {
  await grantPass(backend, pairOf(email, address), FAMILIAR_SECONDS);
  await renew(backend, 'wrongPasswords', pairOf(email, address));
}

/** Only a wrong guess costs anything. An email without an account is limited like any other. */
export async function limitedGuess(
  backend: Backend,
  email: string,
  address: string,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const pair = pairOf(email, address);
  const charges: [Allowance, string][] = [['wrongPasswords', pair]];
  if (!(await hasPass(backend, pair))) {
    charges.push(['wrongPasswordsPerAddress', address], ['wrongPasswordsPerAccount', email]);
  }
  const paid: typeof charges = [];
  let isWrong = false;
  try {
    for (const charge of charges) {
      await spend(backend, ...charge);
      paid.push(charge);
    }
    isWrong = !(await isRight());
  } finally {
    if (!isWrong) await Promise.all(paid.map((charge) => refund(backend, ...charge)));
  }
  if (!isWrong) await welcome(backend, email, address);
  return !isWrong;
}
