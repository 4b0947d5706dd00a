/** For when the user names no seed. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
